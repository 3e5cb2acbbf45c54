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
_MORE_JIVAS = """
    Abha Achal Adil Agni Akash Alka Aloka Amba Amit Amrita Anand Ananya Anika Anita Ankur Anoop
    Aruna Arvind Ashok Atul Avani Badri Bakul Balan Bhakti Bharat Bhavna Bhima Bijal Bimal Binod
    Champa Chetan Chinmay Darsha Deepak Devi Dhara Dilip Dinesh Dipti Divya Durga Ela Falguni Gagan
    Ganga Garima Gautam Girish Gokul Govind Gunjan Hamsa Harini Harsha Hemal Hina Indira Ishan Jagan
    Jamuna Janaki Jatin Jayant Jivan Juhi Kabir Kajal Kalpa Kamini Kanak Kapil Karan Karuna Kaveri
    Kesar Ketan Kiri Kirti Komal Kripa Kumud Kunal Kusum Lavanya Lekha Lochan Lokesh Madan Mahi Mala
    Malini Mallika Mamta Mani Manju Mayur Medha Meena Mihir Milan Mitra Mukta Mukul Murali Naina
    Nakul Nanda Nandini Naren Neela Nikhil Nira Nirmal Nisha Nitin Nitya Nupur Pallavi Pankaj Parag
    Parul Payal Pooja Prabha Pranav Priti Puneet Purna Pushpa Rachna Radha Ragini Rahul Raja Rajani
    Raman Ramya Ranjit Rashmi Ratna Renu Reva Rishi Riya Rohini Ruchi Sachin Sadhana Sahil Samir
    Sandhya Sanjay Sarala Sarita Satya Savita Seema Shaila Shalini Shashi Shobha Shreya Shruti Smita
    Sneha Sohan Sonal Subodh Sudha Sujata Sunil Suraj Swati Tanu Tapan Tejal Tilak Trisha Tulsi
    Tushar Ujwal Umesh Urmila Uttam Vandana Varsha Vasant Veena Vibha Vijay Vikram Vinay Vinita
    Viraj Vivek Yamini Yamuna Yogesh
""".split()  # noqa: SIM905


@lru_cache(maxsize=16)
def _names_in(order: int) -> list[str]:
    """A dealt order goes on with more names, enough for the hundreds who live in a voyage."""
    if order <= USUAL_NAMES:
        return _JIVAS
    rng = stream_for(Purpose.NAMES, order)
    return [*rng.permutation(_JIVAS).tolist(), *rng.permutation(_MORE_JIVAS).tolist()]


def jiva_name(scenario: Scenario, jiva: int) -> str:
    return numbered(_names_in(scenario.clans.names), jiva)


def day_of(tick: int) -> int:
    return tick // TICKS_PER_DAY + 1


def hardship_label(scenario: Scenario, hardship: str) -> str:
    return scenario.hardships[hardship].label or hardship.replace("_", " ").capitalize()
