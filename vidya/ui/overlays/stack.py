"""The map, layer by layer."""

from vidya.game.evolution.minds import CourageView
from vidya.ui.overlays import decision, leads, markers, perception, places, signs, vidya
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.lessons import draw_conditions, draw_hunches, draw_learning
from vidya.ui.overlays.rivals import draw_rival_vidyas
from vidya.ui.overlays.strangers import draw_strangers
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.scene.scene import Scene


def draw_map(canvas: Canvas, scene: Scene, pointing: bool, cards: list[Box]) -> Labels:
    """`pointing` says whether the pointer is on the map. Labels keep clear of the `cards`."""
    play, selected, animal = scene.play, scene.play.living_jiva, scene.play.selected_animal
    labels = Labels(canvas, play.map_in_view, [*cards, *play.banner_boxes])
    scene.draw_ground(canvas.density)
    markers.draw_cultures(canvas, play)
    signs.draw_camp(canvas, play)
    if play.aim:
        leads.draw_hunch_ground(canvas, play, play.aim)
    if selected:
        _draw_beneath(canvas, scene, selected)
    elif animal and (feet := scene.feet_of_animal(animal.view.species, animal.view.id)):
        if isinstance(animal.mind, CourageView):
            markers.draw_zone(canvas, play, feet, animal.mind.zone)
        decision.draw_animal(canvas, play, animal.view, feet)
    canvas.flush()
    scene.draw_figures()
    _draw_marks(canvas, labels, scene)
    markers.draw_illness(canvas, labels, scene)
    markers.draw_worries(canvas, scene)
    draw_conditions(canvas, scene)
    if play.errands.sighting and not (play.aiming or play.game.over):
        vidya.draw_sighted(canvas, play, play.errands.sighting)
    draw_learning(canvas, labels, scene)
    draw_hunches(canvas, labels, scene)
    if selected:
        _draw_above(canvas, labels, scene, selected)
    markers.draw_beacon(canvas, play)
    if not (play.aiming or play.game.over):
        markers.draw_moments(labels, play)
    if play.aim:
        leads.draw_leads(canvas, labels, scene, play.aim)
    if pointing and play.aim:
        vidya.draw_aim(canvas, labels, scene, play.aim)
    elif pointing and not play.brushwork:
        markers.draw_name(labels, scene, canvas.hotspots.pointer)
    return labels


def _draw_marks(canvas: Canvas, labels: Labels, scene: Scene) -> None:
    """What stands at a fixed place. The player's Jivas are drawn again over any that hide them."""
    play, selected, bodies = scene.play, scene.play.living_jiva, scene.own_boxes()
    labels.taken += bodies.values()
    first = len(labels.taken)
    if selected:
        decision.draw_in_air(canvas, labels, play, selected, scene.feet_of(selected.view.id))
    signs.name_camp(canvas, labels, play)
    markers.draw_far_view(canvas, scene)
    draw_strangers(canvas, labels, play)
    if not play.aiming:
        signs.draw_looks(canvas, labels, play)
        if selected:
            places.draw_places(canvas, labels, play, selected)
    if not (play.aiming or play.game.over):
        signs.draw_signs(canvas, labels, scene)
        draw_rival_vidyas(canvas, scene)
    marks, far = labels.taken[first:], play.camera.zoom < markers.FAR_ZOOM
    for jiva, body in sorted(bodies.items(), key=lambda pair: pair[1].bottom):
        if far or any(map(body.overlaps, marks)):
            canvas.flush()
            scene.draw_in_front(jiva)


def _draw_beneath(canvas: Canvas, scene: Scene, selected: SelectedJiva) -> None:
    play, feet = scene.play, scene.feet_of(selected.view.id)
    decision.draw_sight(canvas, play, selected, feet)
    if Overlay.DANGER in play.overlays:
        perception.draw_danger(canvas, scene, selected)
    if selected.reply and selected.acts_on_reply and not play.aiming:
        vidya.draw_rings(canvas, play, selected.reply.answer)
    decision.draw_on_ground(canvas, play, selected, feet)


def _draw_above(canvas: Canvas, labels: Labels, scene: Scene, selected: SelectedJiva) -> None:
    play, jiva, reply = scene.play, selected.view.id, selected.reply
    if Overlay.BELIEFS in play.overlays or Overlay.DANGER in play.overlays:
        perception.draw_badges(canvas, scene, selected.outlook)
    body = scene.box_of(jiva)
    labels.keep_clear(body)
    canvas.flush()
    scene.draw_in_front(jiva)
    if reply and not play.aiming:
        if selected.acts_on_reply:
            vidya.draw_contest(canvas, labels, play, reply)
        elif reply.judgement:
            vidya.draw_fate(canvas, play, reply)
        vidya.draw_speech(labels, play, reply, body)
