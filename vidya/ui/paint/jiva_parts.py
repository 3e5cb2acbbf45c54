"""A Jiva is drawn in parts: a robe in some pose, a head, a mark and a face, each a sprite."""

from enum import IntEnum
from itertools import product

from vidya.beings.state import PLAYER
from vidya.ui.paint.looks import BUILDS, GREY, HAIRS, MARKS, PLAIN_LOOK, Look
from vidya.ui.theme import COSTUMES, costume_of

OWN_CAIRN = "cairn+pennant"


class Pose(IntEnum):
    STAND = 0
    STAFF = 1
    SPEAR = 2
    PRAY = 3
    EAT = 4
    DRINK = 5


class Face(IntEnum):
    CALM = 0
    BLINK = 1
    GLAD = 2
    AWED = 3
    DOUBTFUL = 4
    PAINED = 5
    WORRIED = 6
    DESPERATE = 7


# A face for each degree of distress, and the shares of the lowest need that divide them.
DISTRESS = (Face.DESPERATE, Face.WORRIED, Face.DOUBTFUL, Face.CALM)
DISTRESS_SHARES = (0.15, 0.3, 0.45)


def robe_sprite(clan: int, build: int, pose: Pose) -> str:
    return f"robe-{pose.name.lower()}:{costume_of(clan).name}:{BUILDS[build].skin}"


def head_sprite(clan: int, build: int, hair: int) -> str:
    costume, (skin, style) = costume_of(clan).name, BUILDS[build]
    return f"head-{costume}-{style}:{costume}:{skin}:{HAIRS[hair]}"


def face_sprite(face: Face) -> str:
    return f"face-{face.name.lower()}"


def folded_robe(clan: int) -> str:
    return f"robe-folded:{costume_of(clan).name}"


def cairn_of(clan: int) -> str:
    """Only those of the player's clan fly a pennant."""
    return OWN_CAIRN if clan == PLAYER else "cairn"


def whole_jiva(clan: int, look: Look = PLAIN_LOOK, elder: bool = False) -> str:
    """In one picture. With the default look, it stands for its clan."""
    robe = robe_sprite(clan, look.build, Pose.STAND)
    head = head_sprite(clan, look.build, GREY if elder else look.hair)
    return "+".join(filter(None, (robe, head, MARKS[look.mark], face_sprite(Face.CALM))))


def with_face(whole: str, face: Face) -> str:
    """What `whole_jiva` gives, with another face."""
    return whole.replace(face_sprite(Face.CALM), face_sprite(face))


_WEARERS = list(product(range(len(COSTUMES)), range(len(BUILDS))))
ROBES = [[robe_sprite(*wearer, pose) for pose in Pose] for wearer in _WEARERS]
HEADS = [[head_sprite(*wearer, hair) for hair in range(len(HAIRS))] for wearer in _WEARERS]
FACES = [face_sprite(face) for face in Face]
WHOLE = [whole_jiva(clan) for clan in range(len(COSTUMES))]
FOLDED = [folded_robe(clan) for clan in range(len(COSTUMES))]
