# A starter bot. It waits for an opening, walks to the nearest crystal, and dashes when it is chased.
# Run it with: npx fangfall sim yard.level.json --bot-command "python starter-bot.py" --seeds 1-100
import json
import math
import sys

def distance(a, b):  # Positions are [x, y, z] in metres, with y up. A move is [x, z].
    return math.hypot(a[0] - b[0], a[2] - b[2])

def distance_to_way(point, begin, end):  # Measured at 21 places along the straight way.
    return min(distance(point, [a + (b - a) * step / 20 for a, b in zip(begin, end)]) for step in range(21))

start = json.loads(sys.stdin.readline())  # The level and the tuning. This line gets no answer.
safe_distance = start["tuning"]["soldier"]["range"] - 1
has_set_off = False

def decide(seen):
    global has_set_off
    here, actors = seen["self"]["at"], seen["actors"]
    crystals = [item["at"] for item in seen["items"] if item["kind"] == "crystal"]
    if not crystals:
        return {"note": "no crystal to take"}
    crystal = min(crystals, key=lambda at: distance(here, at))

    # X-ray shows what a bot draws: lines, cells and texts.
    way = {"line": [here, crystal], "colour": "lime"}

    # Step 3: wait until nobody is near the way.
    blockers = [actor for actor in actors if distance_to_way(actor["at"], here, crystal) < safe_distance]
    if blockers and not has_set_off:
        draw = [{**way, "colour": "tomato"}, {"text": "too near the way", "at": blockers[0]["at"]}]
        return {"note": "waiting for " + blockers[0]["id"], "draw": draw}
    has_set_off = True

    # Step 2: dash when a chaser is close.
    is_chased = any(actor["goal"] == "chase" and distance(here, actor["at"]) < 3 for actor in actors)

    # Step 1: walk to the crystal.
    return {
        "move": [crystal[0] - here[0], crystal[2] - here[2]],
        "dash": is_chased and seen["self"]["ready"]["dash"],
        "note": "running away" if is_chased else "walking to the crystal",
        "draw": [way],
    }

for line in sys.stdin:
    # Standard output is only for answers. To debug, use print(..., file=sys.stderr).
    print(json.dumps(decide(json.loads(line))), flush=True)
