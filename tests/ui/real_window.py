"""The game in a process and an X server of its own, with real keys and clicks.

Run as a script, this is that process: `vidya play`, answering questions between its frames.
"""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

TOOLS = ("Xvfb", "xdotool", "setxkbmap", "xrdb")
PATIENCE = 600  # seconds; the first game may have to compile the kernels
ANSWER_PATIENCE = 30
NO_PIXELS = (0, 0, 0, 0)  # as a scissor box. Filling pixels is most of a frame's cost


class Desk:
    def __init__(self, home, width=1280, height=1024, dpi=96):
        self.home, self.game = home, None
        screen = ["-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        display = f":{int(self.server.stdout.readline())}"
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"},
            **{"DISPLAY": display, "ARCADE_SOUND_BACKENDS": "silent", "LC_ALL": "C.UTF-8"},
        }
        self.call("xrdb", "-nocpp", input=f"Xft.dpi: {dpi}\n")

    def close(self):
        if self.game and self.game.poll() is None:
            self.game.kill()
            self.game.communicate()
        self.server.terminate()
        self.server.communicate()

    def call(self, *command, **options):
        subprocess.run(command, env=self.environment, check=True, text=True, **options)

    def launch(self, *arguments, first=""):
        """`first` is code to run before the window opens."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, __file__, str(self.home), first, *arguments]
        self.game = subprocess.Popen(command, env=self.environment, text=True, **pipes)

    def play(self, first=""):
        """Start a small game, which pauses after some ticks."""
        small = "--set=world.width=64", "--set=world.height=64"
        self.launch("island", "--seed=3", "--ticks=3", *small, first=first)
        self.wait_for("hasattr(view, 'saver') and view.play.game.tick == 3", PATIENCE)

    def ask(self, expression):
        """It may name `window` and its `view`."""
        print(expression, file=self.game.stdin, flush=True)
        answer = self.game.stdout.readline()
        assert answer, self.game.communicate()[1]
        return json.loads(answer)

    def do(self, statement):
        self.ask(f"exec({statement!r})")

    def wait_for(self, condition, patience=ANSWER_PATIENCE):
        deadline = time.monotonic() + patience
        while not self.ask(f"bool({condition})"):
            assert time.monotonic() < deadline, condition

    def xdotool(self, words):
        """Keys can be given by their X keycodes, which name the same place in every layout."""
        self.call("xdotool", *words.split())
        for _ in range(3):  # frames, for the events to come in, take effect and be drawn
            self.ask("0")

    def click(self, point):
        (left, top), density = self.ask("window.get_location(), window.ui_canvas.density")
        x, y = left + round(point[0] * density), top + round(point[1] * density)
        self.xdotool(f"mousemove {x} {y} click 1")

    @contextmanager
    def filling_pixels(self):
        """At other times, frames are drawn but leave the window blank."""
        self.do("window.ctx.screen.scissor = None")
        yield
        self.do(f"window.ctx.screen.scissor = {NO_PIXELS}")

    def outcome(self, patience=ANSWER_PATIENCE):
        """The exit status, and what was said."""
        said = self.game.communicate(timeout=patience)[1]
        return self.game.returncode, said


def _serve(home, first, *arguments):
    import platformdirs

    for kind in ("data", "config", "pictures"):
        setattr(platformdirs, f"user_{kind}_dir", lambda *_, kind=kind: f"{home}/{kind}")
    import arcade
    import pyglet

    from vidya import cli

    questions, names = queue.Queue(), {}

    def listen():
        with open(0, "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                questions.put(line.decode())

    def answer(seconds):
        if pyglet.app.windows and not questions.empty():
            window = arcade.get_window()
            if "window" not in names:
                window.ctx.screen.scissor = NO_PIXELS
            names.update(window=window, view=window.current_view)
            print(json.dumps(eval(questions.get(), names), default=str), flush=True)

    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # under nohup, the game would ignore it
    threading.Thread(target=listen, daemon=True).start()
    pyglet.clock.schedule_interval(answer, 1 / 60)
    exec(first, names)
    sys.argv = ["vidya", "play", *arguments]
    cli.main()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
