"""One save: its picture, and beside it a few lines of words."""

from vidya.game.saves.capture import Card
from vidya.game.saves.save_folder import SaveFile
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.scene import thumbnail
from vidya.ui.words.saves import date_of, fault_of, heading_of, origin_of, progress_of

LINE_HEIGHT = 22


def draw_save(canvas: Canvas, save: SaveFile, box: Box) -> None:
    picture = box._replace(width=box.height * thumbnail.SIZE[0] / thumbnail.SIZE[1])
    card, (_, y), x = save.card, box.centre, picture.right + 16
    canvas.rect(picture, theme.GROOVE, thumbnail.CORNER * box.height)
    if isinstance(card, Card):
        canvas.icon("palm", picture.centre, 40)  # shows if there is no thumbnail
        size = canvas.pixels(picture.width), canvas.pixels(picture.height)
        canvas.stamp(picture.centre, theme.WHITE, thumbnail.thumbnail_image, card.thumbnail, *size)
        about, ink, date = progress_of(card), theme.INK, f"{date_of(save)} · {origin_of(card)}"
    else:
        canvas.icon("icon-warning", picture.centre, 30)
        about, ink, date = fault_of(save), theme.ALARM, date_of(save)
    room = box.right - x
    canvas.text(heading_of(save), (x, y - LINE_HEIGHT), theme.HEADING, theme.INK, room=room)
    canvas.text(about, (x, y), theme.BODY, ink, room=room)
    canvas.text(date, (x, y + LINE_HEIGHT), theme.SMALL, theme.SOFT_INK, room=room)
