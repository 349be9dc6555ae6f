"""A program that only passes, and has the habit that its arguments name: match_mock.py gtp|json HABIT LOG."""

import json
import subprocess
import sys
import time

FOULS = {"illegal": "A1", "off-board": "Z99"}

protocol, habit, log = sys.argv[1:]


def note(text):
    with open(log, "a") as file:
        print(text, file=file)


def misbehave():
    if habit == "hang":
        # The lock on the log is held until this process and its child have both ended.
        import fcntl

        file = open(log, "a")  # noqa: SIM115
        fcntl.flock(file, fcntl.LOCK_SH)
        subprocess.Popen(["sleep", "60"], pass_fds=[file.fileno()])
        note("hanging")
        time.sleep(60)
    elif habit == "crash":
        sys.exit("out of \x1b[31mcheese")
    while habit == "flood":
        sys.stdout.write("x" * 4096)
    if habit == "babble":
        print("thinking...", flush=True)


def gtp(command):
    if command == "list_commands":
        return "= play\r\ngenmove" + ("\r\nkgs-rules\r\nrectangular_boardsize" if habit == "modern" else "")
    if command == "genmove":
        misbehave()
        return "= " + FOULS.get(habit, "PASS")
    return "="


def bot(message):
    if message["type"] == "start":
        return {"ok": habit != "picky", "message": "I only play 19x19"}
    misbehave()
    if message["state"]["phase"] == "counting":
        return {"do": "accept", "dead": [] if habit == "deny" else message["state"]["dead"]}
    if habit == "first-point" and message["legal"]["points"] and message["state"]["moves"] < 6:
        return {"do": "play", "point": message["legal"]["points"][0]}
    if habit == "first-point" and message["state"]["phase"] == "bidding":
        return {"do": "bid", "amount": "-1"}
    return {"do": "play", "point": FOULS[habit]} if habit in FOULS else {"do": "pass"}


for line in sys.stdin:
    note(line.strip())
    if protocol == "gtp":
        print(gtp(line.split()[0]), end="\r\n\r\n", flush=True)
    elif (message := json.loads(line))["type"] != "end":
        print(json.dumps(bot(message)), flush=True)
