"""Playing a game frame by frame, into a GIF."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryFile, gettempdir

from arcade.gl import Context

from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.files.disk import writing
from vidya.game.game import Game
from vidya.ui.recording.director import Director, check_follow
from vidya.ui.recording.gif import GifMaker
from vidya.ui.recording.script import FRAME_MILLISECONDS, FRAME_SECONDS, Script
from vidya.ui.recording.studio import Studio
from vidya.ui.recording.unattended import unattended_play

LINGERING_FRAMES = 20  # once the game is over
DRAWING_SHARE = 0.85  # of the whole work

OnProgress = Callable[[float], None]  # hears the share done


def record(ctx: Context, game: Game, script: Script, on_progress: OnProgress) -> bytes:
    """A GIF of the game's next ticks. It leaves the game just as `step` would."""
    frames = frames_of(ctx, game, script, lambda share: on_progress(DRAWING_SHARE * share))
    return gif_of(
        frames, script.size, lambda share: on_progress(1 - (1 - DRAWING_SHARE) * (1 - share))
    )


def gif_of(frames: Iterable[Array], size: tuple[int, int], on_packing: OnProgress) -> bytes:
    with writing(Path(gettempdir())), TemporaryFile() as spool:
        maker = GifMaker(size, FRAME_MILLISECONDS, spool)
        for frame in frames:
            maker.add(frame)
        return maker.finish(on_packing)


def frames_of(ctx: Context, game: Game, script: Script, on_progress: OnProgress) -> Iterator[Array]:
    if game.over:
        raise VidyaError(
            f"The game ended at tick {game.tick:,}, so there is nothing to record."
            + " To record its past, add --from 0, or a later tick." * game.loaded
        )
    if script.follow is not None:
        check_follow(game, script.follow)
    start, end = game.tick, game.tick_after(script.length)
    play = unattended_play(game, script.speed, end)
    play.overlays = set(script.overlays)
    director = Director(play, script)
    studio = Studio(ctx, play, script.size, script.bare)
    lingered = 0
    while lingered < LINGERING_FRAMES and (game.over or game.tick < end):
        play.advance(FRAME_SECONDS)
        director.direct()
        studio.draw()
        yield studio.take()
        lingered += game.over
        on_progress((game.tick - start) / script.length)
