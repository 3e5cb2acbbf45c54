import ast
import os
import shutil
import subprocess
import sys

from vidya.core.cache import FOLDERS_KEPT, PACKAGE, kernel_sources

CALLEE = "from vidya.core.jit import kernel\n@kernel\ndef answer():\n    return {}\n"
CALLER = """
from vidya.callee import answer
from vidya.core.jit import entry
@entry
def ask():
    return answer()
print(ask(), "cached" if ask.stats.cache_hits else "compiled")
"""


def test_editing_a_kernel_that_another_file_calls_runs_the_new_code(tmp_path):
    package, caches = tmp_path / "vidya", tmp_path / "cache" / "vidya-kernels"
    shutil.copytree(PACKAGE / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)
    for old in range(FOLDERS_KEPT + 2):
        (caches / f"old{old}").mkdir(parents=True)

    def ask():
        command = [sys.executable, "-B", "-m", "vidya.caller"]
        env = os.environ | {"NUMBA_CACHE_DIR": str(caches.parent)}
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).strip()

    (package / "callee.py").write_text(CALLEE.format(1))
    assert ask() == "1 compiled"
    (package / "bystander.py").write_text("NOT_A_KERNEL = 1\n")
    assert ask() == "1 cached"
    (package / "callee.py").write_text(CALLEE.format(2))
    assert ask() == "2 compiled"
    assert len(list(caches.iterdir())) == FOLDERS_KEPT


def test_the_cache_key_covers_every_module_whose_names_a_kernel_uses():
    sources = set(kernel_sources())
    for path in sources:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        homes = {
            alias.name: PACKAGE.parent.joinpath(*node.module.split(".")).with_suffix(".py")
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module.startswith("vidya.")
            for alias in node.names
        }
        for node in tree.body:
            marks = {ast.unparse(mark) for mark in getattr(node, "decorator_list", [])}
            if marks & {"kernel", "inline", "accessor", "entry"}:
                used = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
                assert {homes[name] for name in used & set(homes)} <= sources, path
