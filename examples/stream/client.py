"""Plays f = |x - a|^2/2 + x.y - |y|^2/2 through `saddle stream`. Its saddle point is x = y = a/2."""

import json
import pathlib
import subprocess
import sys

saddle = sys.argv[1] if len(sys.argv) > 1 else "saddle"
command = [saddle, "stream", str(pathlib.Path(__file__).with_name("gradients.yml"))]
a = [0.8, -0.4]

with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as learner:
    assert learner.stdout is not None
    play = json.loads(learner.stdout.readline())
    for _ in range(2000):
        x, y = play["x"], play["y"]
        gradient = {"x": [x[i] - a[i] + y[i] for i in range(2)], "y": [x[i] - y[i] for i in range(2)]}
        print(json.dumps({"gradient": gradient}), file=learner.stdin, flush=True)
        play = json.loads(learner.stdout.readline())
        if "error" in play:
            sys.exit(play["error"])
print("x = {:.3f} {:.3f}, y = {:.3f} {:.3f}".format(*play["x"], *play["y"]))
