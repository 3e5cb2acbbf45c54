"""Synthesises the game's sounds, in the pentatonic scale of C, into the WAV files beside it.

uv run python assets/sounds/compose.py
"""

from pathlib import Path

import numpy as np
from scipy import signal
from scipy.io import wavfile

RATE = 22050
SEMITONES = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}
ROOM_SECONDS = 0.45
RINGS = 7  # time constants after which a note is inaudible

# An instrument's partials: (ratio to the pitch, loudness, seconds to fall to 1/e).
BELL = ((1, 1, 0.22), (2, 0.35, 0.14), (3, 0.12, 0.08), (5.4, 0.06, 0.03))
WOOD = ((1, 1, 0.03), (2.6, 0.45, 0.014), (4.9, 0.2, 0.007))
WARM = ((1, 1, 0.3), (1.003, 0.5, 0.3), (2, 0.35, 0.22), (3, 0.12, 0.15), (4, 0.04, 0.1))
GONG = (
    *((1, 1, 0.32), (1.035, 0.8, 0.32), (2.04, 0.6, 0.26)),
    *((2.83, 0.5, 0.2), (2.9, 0.4, 0.2), (4.2, 0.25, 0.12), (5.9, 0.12, 0.06)),
)
STRING = tuple((n, abs(np.sin(n * 0.7)) / n, 0.12 / n**0.7) for n in range(1, 10))
DRUM = ((1, 1, 0.17), (1.59, 0.5, 0.09), (2.14, 0.45, 0.07), (2.92, 0.3, 0.05), (4.1, 0.15, 0.03))
HUSK = ((1, 1, 0.06), (1.7, 0.4, 0.03), (3.1, 0.15, 0.012))
DRIP = ((1, 1, 0.05), (2, 0.1, 0.02))
GLASS = ((1, 1, 0.1), (2.76, 0.3, 0.05), (4.1, 0.1, 0.02))
THORN = tuple((n, 1 / n**0.6, 0.05 / n**0.4) for n in range(1, 8))
REED = ((1, 1), (3, 0.4), (5, 0.2), (7, 0.08))  # these two are held: (ratio, loudness)
BUZZ = tuple((n, 1 / n) for n in range(1, 12))


def hertz(note: str) -> float:
    return 440 * 2 ** (int(note[1]) - 4 + (SEMITONES[note[0]] - 9) / 12)


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * RATE)) / RATE


def struck(partials: tuple, note: str, attack: float = 0.003, bend: float = 0) -> np.ndarray:
    """The note starts sharp by the share `bend`, as a tight skin does, and settles."""
    t = times(RINGS * max(decay for _, _, decay in partials))
    phase = 2 * np.pi * hertz(note) * np.cumsum(1 + bend * np.exp(-t / 0.05)) / RATE
    tone = sum(loud * np.sin(ratio * phase) * np.exp(-t / decay) for ratio, loud, decay in partials)
    return tone * np.minimum(t / attack, 1)


def flute(note: str, seconds: float) -> np.ndarray:
    t, pitch = times(seconds), hertz(note)
    vibrato = 1 + 0.007 * np.sin(2 * np.pi * 5.5 * t) * np.minimum(t / 0.3, 1)
    phase = 2 * np.pi * pitch * np.cumsum(vibrato) / RATE
    breath = hiss(len(t), pitch, 3 * pitch)
    tone = np.sin(phase) + 0.22 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase) + 0.09 * breath
    return tone * np.minimum(t / 0.04, 1) * np.minimum((1 - t / seconds) / 0.4, 1) ** 2


def glide(
    notes: str, seconds: float, partials: tuple = ((1, 1), (2, 0.2)), waver: float = 0
) -> np.ndarray:
    """One breath that slides through the notes, wavering in pitch by the share `waver`."""
    t, pitches = times(seconds), [hertz(note) for note in notes.split()]
    pitch = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + waver * np.sin(2 * np.pi * 7 * t))) / RATE
    return sum(loud * np.sin(ratio * phase) for ratio, loud in partials) * swell(seconds) ** 0.7


def swell(seconds: float) -> np.ndarray:
    return np.hanning(len(times(seconds)))


def wind(seconds: float, low: float, high: float) -> np.ndarray:
    return hiss(len(times(seconds)), low, high) * swell(seconds)


def crackle(seconds: float, pops: int) -> np.ndarray:
    clicks, chance = 0 * times(seconds), np.random.default_rng(pops)
    clicks[chance.integers(len(clicks), size=pops)] = chance.uniform(0.4, 1, pops)
    t = times(0.02)
    return signal.fftconvolve(clicks, hiss(len(t), 1200, 6000) * np.exp(-t / 0.003))


def drips(notes: str, gap: float) -> np.ndarray:
    return phrase(gap, *(struck(DRIP, note, 0.002, bend=-0.45) for note in notes.split()))


def hiss(samples: int, low: float, high: float) -> np.ndarray:
    band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return signal.sosfilt(band, np.random.default_rng(0).standard_normal(samples))


def phrase(gap: float, *tones: np.ndarray) -> np.ndarray:
    """The tones, each starting `gap` seconds after the last."""
    step = round(gap * RATE)
    mixed = np.zeros(max(place * step + len(tone) for place, tone in enumerate(tones)))
    for place, tone in enumerate(tones):
        mixed[place * step : place * step + len(tone)] += tone
    return mixed


def tune(partials: tuple, notes: str, gap: float, attack: float = 0.003) -> np.ndarray:
    return phrase(gap, *(struck(partials, note, attack) for note in notes.split()))


def mastered(dry: np.ndarray, peak: float, room: float) -> np.ndarray:
    """With a share `room` of echo, cut where it falls silent, as 16-bit samples."""
    t = times(ROOM_SECONDS)
    echo = hiss(len(t), 150, 4000) * np.exp(-RINGS * t / ROOM_SECONDS)
    sound = phrase(0.02, dry, room * signal.fftconvolve(dry, echo / np.linalg.norm(echo)))
    sound *= peak / abs(sound).max()
    sound = sound[: np.flatnonzero(abs(sound) > 0.004 * peak)[-1]]
    sound *= np.minimum(np.linspace(8, 0, len(sound)), 1)
    return np.round(sound * 32767).astype(np.int16)


def secrets() -> dict[str, np.ndarray]:
    boings = [struck(HUSK, note, 0.015, bend=-0.3) for note in ("G3", "C4", "G4")]
    tugs = [struck(HUSK, "A2", bend=0.4)] * 2
    pats = [struck(HUSK, note, 0.012, bend=0.7) for note in ("E4", "E4", "A3")]
    calls = [loud * glide("D4 D4", 0.2) for loud in (1, 0.45, 0.2)]
    return {
        "coconuts": tune(HUSK, "C5 G4 C5 E5", 0.11, 0.001),
        "cactus": phrase(0.22, tune(THORN, "E6 D6 E6", 0.06, 0.001), 2 * drips("A5", 0)),
        "seep": drips("D6 A5 E6", 0.17),
        "mushrooms": phrase(0.14, *boings),
        "roots": phrase(0.15, *tugs, drips("E5", 0)),
        "shellfish": phrase(0.1, 1.2 * wind(0.6, 500, 2500), tune(GLASS, "A6 E6 G6", 0.08)),
        "honey": phrase(0.33, 0.5 * glide("G3 A3 G3 C4", 0.42, BUZZ, 0.03), struck(GLASS, "E5")),
        "hot-pool": phrase(0, drips("C4 E4 D4 G4 E4 A4 C5", 0.06), 0.2 * wind(0.65, 3000, 7000)),
        "cave": phrase(0, phrase(0.2, *calls), 0.5 * glide("D3 D3", 0.6)),
        "bitter-leaf": phrase(0.1, wind(0.2, 2500, 7000), glide("A5 E5 D5 D5 G5", 0.45, REED)),
        "clay": phrase(0.13, *pats),
        "thorns": tune(THORN, "A4 C5 A4 D5 A4 E5", 0.065, 0.001),
        "fire": phrase(0, 1.5 * crackle(0.55, 14), wind(0.6, 150, 700), 0.4 * glide("C4 G4", 0.6)),
        "melons": phrase(0.3, tune(HUSK, "D4 D4", 0.13, 0.001), drips("G5 C6", 0.1)),
        "pods": phrase(0.2, 2 * crackle(0.3, 40), tune(WOOD, "E5 G5 A5", 0.08, 0.001)),
        "sunstones": phrase(0.12, tune(WOOD, "A4 E5", 0.1, 0.001), 0.5 * glide("E4 G4 G4", 0.55)),
        "aloe": phrase(0.08, struck(THORN, "D6", 0.001), 0.7 * glide("G5 A5 C6", 0.45)),
        "birch-sap": phrase(0.26, tune(WOOD, "D5 D5 D5", 0.07, 0.001), drips("E6 C6", 0.18)),
        "cones": phrase(0.12, 2.5 * crackle(0.12, 6), tune(HUSK, "G5 E5 D5 C5", 0.09, 0.001)),
        "down": phrase(0, 0.8 * wind(0.7, 900, 2200), 0.6 * glide("E4 A4 G4 E4", 0.65)),
        "horn": phrase(0.24, glide("C4 C4", 0.26, REED), glide("G4 G4 G4", 0.5, REED, 0.004)),
    }


def hardships() -> dict[str, np.ndarray]:
    cicadas = wind(1.7, 4000, 6000) * np.sin(2 * np.pi * 14 * times(1.7)) ** 2
    wilting = [struck(STRING, note, bend=0.07) for note in ("E4", "D4", "C4", "A3")]
    heartbeat = phrase(0.17, struck(HUSK, "A2", bend=0.5), 0.7 * struck(HUSK, "G2", bend=0.5))
    howl = glide("A3 E4 A4 A4 A4 G4 E4", 1.35, waver=0.008)
    yips = [glide(notes, 0.12, REED) for notes in ("A5 D5", "G5 C5", "A5 D5", "G5 C5", "E5 A4")]
    return {
        "drought": phrase(0, 0.9 * cicadas, 0.5 * glide("A4 A4 G4 E4", 1.7, REED)),
        "blight": phrase(0, phrase(0.3, *wilting), 0.2 * crackle(1.4, 30)),
        "winter": phrase(0.25, 3 * wind(1.8, 500, 1100), tune(GLASS, "E6 D6 A5 E6 A5", 0.2)),
        "fever": phrase(0, phrase(0.5, *[heartbeat] * 3), 0.4 * glide("D4 E4 D4", 1.6, waver=0.04)),
        "wolves": phrase(0.5, howl, 0.5 * glide("G3 D4 E4 E4 D4 C4", 1.25, waver=0.008)),
        "hyenas": phrase(0.62, glide("G3 A3 E4 D5", 0.55), 0.7 * phrase(0.14, *yips)),
        "silence": phrase(
            0.28, *(0.6**n * struck(BELL, note) for n, note in enumerate(("E6", "C6", "G5", "C5")))
        )[: round(1.85 * RATE)],
    }


def lessons() -> dict[str, np.ndarray]:
    peal = tune(BELL, "C5 D5 E5 G5 A5 C6 D6 E6", 0.06)
    crown = phrase(0, tune(BELL, "G5 C6 E6 G6", 0.012), 0.7 * tune(WARM, "C4 G4 E5", 0.02, 0.02))
    glitter = 0.45 * tune(GLASS, "C7 G6 A6 E6 G6 C7", 0.09)
    guttering = phrase(0.2, tune(GLASS, "E6 C6 A5", 0.13), 0.6 * glide("E5 D5 A4 A3", 0.9))
    return {
        "learnt": mastered(phrase(0.56, peal, phrase(0.2, crown, glitter)), 0.75, 0.25),
        "sign": mastered(phrase(0.06, struck(WOOD, "A5"), 0.7 * struck(GLASS, "E6")), 0.2, 0.1),
        "lesson-lost": mastered(guttering, 0.4, 0.25),
    }


def levelled(dry: np.ndarray, loudness: float) -> np.ndarray:
    """Mastered so that its loudest fifth of a second has this RMS, if its peak allows."""
    power = signal.fftconvolve(dry**2, np.ones(RATE // 5) / (RATE // 5)).max()
    return mastered(dry, min(loudness * abs(dry).max() / power**0.5, 0.7), 0.15)


def score() -> dict[str, np.ndarray]:
    fanfare = tune(BELL, "C5 E5 G5 A5 C6", 0.13), 0.7 * tune(WARM, "C4 G4 E5 C6", 0.03, 0.03)
    lament = [flute(note, 0.55) for note in ("A4", "G4", "E4", "D4")]
    lullaby = flute("E5", 0.2), flute("G5", 0.2), flute("A5", 0.65)
    shanty = [flute(note, 0.26) for note in ("G4", "C5", "D5", "E5")] + [flute("G5", 0.8)]
    return {
        "followed": mastered(tune(BELL, "G5 A5 C6 E6", 0.085), 0.5, 0.2),
        "ignored": mastered(tune(WOOD, "G4 D4", 0.14, 0.001), 0.6, 0.08),
        "paid-off": mastered(tune(WARM, "C4 G4 C5 E5", 0.035, 0.04), 0.55, 0.2),
        "backfired": mastered(struck(GONG, "D3", 0.008, bend=0.06), 0.6, 0.15),
        "shared": mastered(tune(STRING, "D5 A5", 0.07, 0.002), 0.25, 0.12),
        "birth": mastered(phrase(0.16, *lullaby), 0.32, 0.2),
        "death": mastered(phrase(0.38, *[struck(DRUM, "A2", bend=0.5)] * 2), 0.7, 0.12),
        "alert": mastered(tune(STRING, "A5 E5 A5 E5", 0.11, 0.002), 0.55, 0.1),
        "click": mastered(struck(WOOD, "C6", 0.001), 0.16, 0),
        "win": mastered(phrase(0.68, *fanfare), 0.65, 0.25),
        "sail": mastered(phrase(0.15, 1.6 * wind(1.8, 250, 1400), phrase(0.2, *shanty)), 0.5, 0.2),
        "loss": mastered(phrase(0.4, *lament, 0.5 * tune(WARM, "A2 E3 A3 C4", 0, 0.05)), 0.5, 0.2),
        **{f"secret-{name}": levelled(dry, 0.13) for name, dry in secrets().items()},
        **{f"hardship-{name}": levelled(dry, 0.15) for name, dry in hardships().items()},
        **lessons(),
    }


if __name__ == "__main__":
    for name, samples in score().items():
        wavfile.write(Path(__file__).with_name(f"{name}.wav"), RATE, samples)
