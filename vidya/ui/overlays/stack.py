"""The map, layer by layer."""

from vidya.ui.overlays import decision, signs, vidya
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.scene.scene import Scene

JIVA_WIDTH = 26  # points that labels leave free over the selected Jiva


def draw_map(canvas: Canvas, scene: Scene, pointing: bool) -> None:
    """`pointing` says whether the pointer is on the map rather than on a panel."""
    play, subject = scene.play, scene.play.living_subject
    answer = subject.decision.answer if subject and subject.decision and not play.aiming else None
    labels = Labels(canvas, play.camera.stage)
    scene.draw_ground(canvas.density)
    if answer:
        vidya.draw_rings(canvas, play, answer)
    if subject:
        feet = scene.feet_of(subject.view.id)
        decision.draw_on_ground(canvas, play, subject, feet)
    canvas.flush()
    scene.draw_figures()
    signs.draw_omens(canvas, scene)
    if subject:
        decision.draw_in_air(canvas, play, subject, feet)
        canvas.flush()
        scene.draw_in_front(subject.view.id)
        x, y = signs.head_above(play.camera, feet)
        height = play.camera.to_screen(feet)[1] - y
        body = Box(x - JIVA_WIDTH / 2, y, JIVA_WIDTH, height + 8)
        labels.keep_clear(body)
        if subject.reply and not play.aiming:
            vidya.draw_speech(labels, play, subject.reply, body)
    signs.draw_illness(canvas, scene)
    if answer:
        vidya.draw_contest(canvas, labels, play, answer)
    if not (play.aiming or play.game.over):
        signs.draw_moments(canvas, labels, play)
    if pointing and subject and play.aiming:
        vidya.draw_aim(canvas, labels, scene, subject)
    elif pointing:
        signs.draw_name(labels, scene, canvas.hotspots.pointer)
