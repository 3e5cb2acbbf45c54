"""Let Optuna tune a Jiva's mind, and then test its choice on seeds that it never saw.

Run it with: uv run python examples/tune_with_optuna.py
"""

import optuna

from vidya.lab import compare, score, sweep


def tune(trials: int = 40, runs: int = 20) -> None:
    def objective(trial: optuna.Trial) -> float:
        settings = {
            "mind.ps": trial.suggest_int("mind.ps", 8, 384, log=True),
            "mind.f": trial.suggest_int("mind.f", 1, 6),
            "mind.mutation": trial.suggest_float("mind.mutation", 0, 1),
        }
        return score("paper", settings, runs=runs).mean

    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=1))
    study.optimize(objective, n_trials=trials)
    print(f"Best: {study.best_params}, with a mean GVC of {study.best_value:.1f}")

    # The best of many trials was partly lucky, so its own score is too high.
    points = [{"name": "usual"}, {"name": "tuned"} | study.best_params]
    rows = sweep("paper", design=points, seed=1 + runs, runs=5 * runs, jobs=1)
    print(*compare(rows, "name", "mean_gvc"))


if __name__ == "__main__":
    tune()
