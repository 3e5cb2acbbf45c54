"""A brief use of each extra, for `.ci/lowest`. It writes a sweep to the present folder."""

import logging

from distributed import LocalCluster
from pettingzoo.test import parallel_api_test

from vidya.lab import sweep
from vidya.lab.arena import Arena

env = Arena("paper", {"ticks": 50}, render_mode="rgb_array")
parallel_api_test(env)
env.render()

with LocalCluster(
    n_workers=1,
    threads_per_worker=1,
    processes=False,
    protocol="tcp",
    host="127.0.0.1",
    dashboard_address=None,
    silence_logs=logging.ERROR,
) as cluster:
    address = cluster.scheduler_address
    sweep("paper", vary={"mind.f": [1]}, ticks=20, runs=2, scheduler=address, out="dask")
