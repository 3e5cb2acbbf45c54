"""Names for Jivas and clans, and the calendar. They follow from numbers, so nothing stores them."""

TICKS_PER_SECOND = 10
TICKS_PER_DAY = 300

_CLANS = ("Ember", "Tide", "Lotus", "Mist", "Coral")
_JIVAS = """
    Asha Ravi Mira Uma Kiran Tara Arun Leela Nila Rohan Sita Veer Anil Bela Chaya Daya
    Esha Gita Hari Indu Jaya Kavi Lata Manu Neha Ojas Priya Rani Sumi Tanvi Usha Vasu
    Yash Ajay Bindu Charu Disha Ekta Giri Hema Ira Jai Kala Lalit Maya Naveen Omi Padma
    Ritu Soma Tej Urvi Vani Amar Bhanu Chitra Dhruv Gauri Hansa Isha Jyoti Kamal Mohan Nidhi
    Pavan Rekha Shanti Tarun Uday Vimal Aditi Bala Chandra Deepa Gopal Ila Kanta Madhu Nalin Prem
    Roshan Sagar Tula Varun Anju Baru Damini Girija Hiran Janak Keya Lila Megha Nayan Pari Rupa
""".split()  # noqa: SIM905


def _numbered(names: list[str] | tuple[str, ...], number: int) -> str:
    """Once the names run out they come round again: Asha, ..., Asha 2."""
    lap, place = divmod(int(number), len(names))
    return f"{names[place]} {lap + 1}" if lap else names[place]


def jiva_name(jiva: int) -> str:
    return _numbered(_JIVAS, jiva)


def clan_name(clan: int) -> str:
    return _numbered(_CLANS, clan)


def day_of(tick: int) -> int:
    return tick // TICKS_PER_DAY + 1
