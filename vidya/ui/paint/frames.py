"""Frames as pictures."""

from PIL import Image


def picture_of(size: tuple[int, int], pixels: bytes) -> Image.Image:
    """`pixels` are as a framebuffer gives them: RGBA, from the bottom up."""
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)
