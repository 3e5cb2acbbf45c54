"""The map, layer by layer."""

from vidya.game.evolution.minds import CourageView
from vidya.ui.overlays import animal_minds, decision, outlook, signs, vidya
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.subject import Subject
from vidya.ui.scene.scene import Scene


def draw_map(canvas: Canvas, scene: Scene, pointing: bool, cards: list[Box]) -> Labels:
    """`pointing` says whether the pointer is on the map. Labels keep clear of the `cards`."""
    play, subject, creature = scene.play, scene.play.living_subject, scene.play.creature
    labels = Labels(canvas, play.map_in_view, cards)
    scene.draw_ground(canvas.density)
    animal_minds.draw_cultures(canvas, play)
    if subject:
        _draw_beneath(canvas, scene, subject)
    elif creature and (feet := scene.feet_of_animal(creature.view.species, creature.view.id)):
        if isinstance(creature.mind, CourageView):
            animal_minds.draw_zone(canvas, play, feet, creature.mind.zone)
        decision.draw_animal(canvas, play, creature.view, feet)
    canvas.flush()
    scene.draw_figures()
    signs.draw_illness(canvas, labels, scene)
    signs.draw_worries(canvas, scene)
    if subject:
        _draw_above(canvas, labels, scene, subject)
    signs.draw_beacon(canvas, play)
    if not (play.aiming or play.game.over):
        signs.draw_moments(labels, play)
    if pointing and play.aim:
        vidya.draw_aim(canvas, labels, scene, play.aim)
    elif pointing and not play.brushwork:
        signs.draw_name(labels, scene, canvas.hotspots.pointer)
    return labels


def _draw_beneath(canvas: Canvas, scene: Scene, subject: Subject) -> None:
    play, feet = scene.play, scene.feet_of(subject.view.id)
    decision.draw_sight(canvas, play, subject, feet)
    if Overlay.DANGER in play.overlays:
        outlook.draw_danger(canvas, scene, play.outlook_of(subject))
    if subject.reply and subject.acts_on_reply and not play.aiming:
        vidya.draw_rings(canvas, play, subject.reply.answer)
    decision.draw_on_ground(canvas, play, subject, feet)


def _draw_above(canvas: Canvas, labels: Labels, scene: Scene, subject: Subject) -> None:
    play, jiva, reply = scene.play, subject.view.id, subject.reply
    decision.draw_in_air(canvas, labels, play, subject, scene.feet_of(jiva))
    if Overlay.BELIEFS in play.overlays or Overlay.DANGER in play.overlays:
        outlook.draw_badges(canvas, scene, play.outlook_of(subject))
    canvas.flush()
    scene.draw_in_front(jiva)
    body = scene.box_of(jiva)
    labels.keep_clear(body)
    if reply and not play.aiming:
        if subject.acts_on_reply:
            vidya.draw_contest(canvas, labels, play, reply)
        elif reply.judgement:
            vidya.draw_fate(canvas, play, reply)
        vidya.draw_speech(labels, play, reply, body)
