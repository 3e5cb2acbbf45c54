"""Which sounds are heard, and how often."""

import queue
import threading
import wave
from importlib.resources import files

import numpy as np
import pytest
from window_driver import PATIENCE, SPRING, drawn_game

from vidya.beings.events import Happening
from vidya.errors import VidyaError
from vidya.game.views.jivas import EventView
from vidya.scenario.builtin import SOUNDS
from vidya.ui.sound.cues import Cue, CueLimiter


@pytest.fixture
def speaker(window):
    from vidya.ui.sound.speaker import Speaker

    return Speaker()


@pytest.fixture
def heard(speaker, monkeypatch):
    """(cue, volume) of each sound played."""
    log = []
    monkeypatch.setattr(
        "vidya.ui.sound.speaker.AudioOutput.play", lambda _, *sound: log.append(sound)
    )
    return log


def event(what, clan):
    return EventView(0, what, 0, "grass", clan, 1, -1, (0, 0), 0)


@pytest.mark.parametrize("sound", sorted({*SOUNDS, *map(str, Cue)}))
def test_a_sound_is_audible_and_neither_clips_nor_pops(sound):
    with wave.open(str(files("vidya_assets") / "sounds" / f"{sound}.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    assert 0.1 < abs(samples).max() < 0.9
    assert abs(samples[[0, -1]]).max() < 0.001


def test_a_followed_vidya_rings_the_bells(speaker, heard):
    game = drawn_game(body__start=50)
    assert game.give_vidya(0, SPRING).followed
    speaker.announce(game.events())
    assert [cue for cue, _ in heard] == [Cue.FOLLOWED]


def test_rivals_are_silent_and_a_death_drowns_gossip(speaker, heard):
    speaker.announce([event(Happening.BORN, clan=1)])
    speaker.announce([event(Happening.TAUGHT, clan=0), event(Happening.DIED, clan=0)])
    assert [cue for cue, _ in heard] == [Cue.DEATH]


def test_a_sound_plays_by_its_stem_beside_a_cue_and_hushes_gossip(speaker, heard):
    for sound in ("secret-honey", Cue.SHARED, Cue.LEARNT, "secret-clay", "secret-honey", "learnt"):
        speaker.play(sound)
    assert [sound for sound, _ in heard] == ["secret-honey", Cue.LEARNT, "secret-clay"]


def test_an_unknown_sound_is_refused_by_name(speaker):
    with pytest.raises(VidyaError, match=r"no sound named 'secret-hony'.*secret-honey"):
        speaker.play("secret-hony")


def test_volume_and_mute(speaker, heard):
    speaker.play(Cue.WIN)
    speaker.volume /= 2
    speaker.play(Cue.LOSS)
    speaker.muted = True
    speaker.play(Cue.CLICK)
    (_, loud), (_, soft) = heard
    assert 0 < soft < loud


def test_a_driver_that_hangs_or_fails_costs_only_its_own_sounds(speaker, monkeypatch):
    from pyglet.media import get_audio_driver

    asked, unstuck = queue.Queue(), threading.Event()

    def hang_and_fail(source, player):
        asked.put(player.volume)
        assert threading.current_thread() is not threading.main_thread()
        unstuck.wait(PATIENCE)
        raise OSError("The sound server has gone.")

    monkeypatch.setattr(get_audio_driver(), "create_audio_player", hang_and_fail)
    speaker.volume = 1
    speaker.play(Cue.WIN)
    speaker.volume = 0.5
    speaker.play(Cue.LOSS)
    unstuck.set()
    assert list(iter(lambda: asked.get(timeout=PATIENCE), 0.25))[-1] == 1


def test_a_flood_of_news_is_thinned_but_an_answer_gets_through():
    manners, news = CueLimiter(), (Cue.DEATH, Cue.PAID_OFF, Cue.BIRTH, Cue.SHARED)
    admitted = sum(manners.admit(cue, frame / 60) for frame in range(600) for cue in news)
    assert 5 <= admitted <= 20
    assert manners.admit(Cue.IGNORED, 10)
