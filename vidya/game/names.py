"""Names for Jivas and clans, and the calendar. They follow from numbers, so nothing stores them."""

from functools import lru_cache

from vidya.game.streams import Purpose, stream_for
from vidya.scenario.clans import clan_name as clan_name
from vidya.scenario.clans import numbered
from vidya.scenario.deal import USUAL_NAMES
from vidya.scenario.schema import Scenario

TICKS_PER_SECOND = 10
TICKS_PER_DAY = 300

_JIVAS = """
    Asha Ravi Mira Uma Kiran Tara Arun Leela Nila Rohan Sita Veer Anil Bela Chaya Daya
    Esha Gita Hari Indu Jaya Kavi Lata Manu Neha Ojas Priya Rani Sumi Tanvi Usha Vasu
    Yash Ajay Bindu Charu Disha Ekta Giri Hema Ira Jai Kala Lalit Maya Naveen Omi Padma
    Ritu Soma Tej Urvi Vani Amar Bhanu Chitra Dhruv Gauri Hansa Isha Jyoti Kamal Mohan Nidhi
    Pavan Rekha Shanti Tarun Uday Vimal Aditi Bala Chandra Deepa Gopal Ila Kanta Madhu Nalin Prem
    Roshan Sagar Tula Varun Anju Baru Damini Girija Hiran Janak Keya Lila Megha Nayan Pari Rupa
""".split()  # noqa: SIM905


@lru_cache(maxsize=16)
def _names_in(order: int) -> list[str]:
    usual = order <= USUAL_NAMES
    return _JIVAS if usual else stream_for(Purpose.NAMES, order).permutation(_JIVAS).tolist()


def jiva_name(scenario: Scenario, jiva: int) -> str:
    return numbered(_names_in(scenario.clans.names), jiva)


def day_of(tick: int) -> int:
    return tick // TICKS_PER_DAY + 1
