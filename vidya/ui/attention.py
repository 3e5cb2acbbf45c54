"""Whether anyone is watching the window, so that it can rest when nobody is."""

AWAY_SECONDS = 2.0  # of quiet before it rests, while another window has the focus
ABSENT_SECONDS = 120.0  # and while it has the focus itself
STIRRING = (
    *("on_key_press", "on_key_release", "on_text", "on_text_motion"),
    *("on_mouse_motion", "on_mouse_press", "on_mouse_drag", "on_mouse_release"),
    *("on_mouse_scroll", "on_mouse_leave"),
    *("on_activate", "on_show", "on_expose", "on_resize", "on_close"),
)


class Attention:
    def __init__(self) -> None:
        self.hidden = False  # as when minimised
        self._focused, self._quiet_seconds = True, 0.0

    @property
    def resting(self) -> bool:
        watched = self._focused and not self.hidden
        return self._quiet_seconds >= (ABSENT_SECONDS if watched else AWAY_SECONDS)

    def hear(self, event: str) -> None:
        if event in ("on_activate", "on_deactivate"):
            self._focused = event == "on_activate"
        if event in ("on_hide", "on_show", "on_activate"):
            self.hidden = event == "on_hide"
        if event in STIRRING:
            self.stir()

    def stir(self) -> None:
        self._quiet_seconds = 0.0

    def advance(self, seconds: float) -> None:
        self._quiet_seconds += seconds
