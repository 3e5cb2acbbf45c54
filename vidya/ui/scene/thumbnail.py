"""A save's small picture of the map: taken quickly, packed on any thread, and shown later."""

import io
from typing import NamedTuple

from arcade.gl import Context
from PIL import Image, ImageDraw, ImageOps

from vidya.ui.art import picture_of
from vidya.ui.paint.box import Box
from vidya.ui.scene.scene import Scene

SIZE = (320, 180)
FILM_WIDTH = 432  # pixels for the whole screen, so that the stage gets about as many as SIZE
CORNER = 0.05  # of the height


class Photograph(NamedTuple):
    size: tuple[int, int]
    pixels: bytes  # RGBA, from the bottom up
    stage: Box

    def png(self) -> bytes:
        image = picture_of(self.size, self.pixels)
        stage, file = self.stage, io.BytesIO()
        image = image.crop((stage.left, stage.top, stage.right, stage.bottom))
        ImageOps.fit(image, SIZE).save(file, "PNG", compress_level=1)
        return file.getvalue()


def photograph(ctx: Context, scene: Scene) -> Photograph:
    """The map alone, drawn small and off the screen."""
    camera = scene.play.camera
    scale = FILM_WIDTH / max(camera.screen.width, camera.screen.height)
    size = round(camera.screen.width * scale), round(camera.screen.height * scale)
    film = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    scene.refresh()
    with film.activate():
        scene.draw_ground(scale)
        scene.draw_figures()
    return Photograph(size, film.read(components=4), Box(*(scale * side for side in camera.stage)))


def thumbnail_image(png: bytes, width: int, height: int) -> Image.Image:
    """With round corners. It is clear if the save has no picture, or one that will not open."""
    clear = Image.new("RGBA", (width, height))
    try:
        picture = Image.open(io.BytesIO(png), formats=["PNG"])
        if picture.size != SIZE:
            return clear
        image = ImageOps.fit(picture.convert("RGBA"), clear.size, Image.Resampling.LANCZOS)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return clear
    mask = Image.new("L", clear.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), CORNER * height, 255)
    return Image.composite(image, clear, mask)
