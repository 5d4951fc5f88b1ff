# A castle's blocks as a graph of cells, for docs/assignment.md. castle.mjs is the same in JavaScript.
# A cell is a place to stand: a tuple (x, y, z) of the feet, at the middle of a block.
import math

HEIGHTS = {".": 0, "~": 0, "=": 0, "_": 0.5, "|": 1.5}  # How high each block is solid. Every other is a full block.
SEE_THROUGH = ".~=_|o"
BODY, EYES, STEP, JUMP = 1.8, 1.6, 0.5, 1

def distance(a, b):
    """In metres, along the floor."""
    return math.hypot(a[0] - b[0], a[2] - b[2])

def steer(at, cell):
    """The answer that takes the hero from a position to a neighbouring cell."""
    metres = distance(at, cell) or 1
    return {"move": [(cell[0] - at[0]) / metres, (cell[2] - at[2]) / metres], "jump": cell[1] - at[1] > STEP + 0.1}

class Castle:
    def __init__(self, level):
        self._blocks, self._solids, self._columns, self._known = {}, {}, {}, {}
        for y, layer in enumerate(level["layers"]):
            for z, row in enumerate(layer):
                for x, block in enumerate(row):
                    if HEIGHTS.get(block, 1) > 0:
                        self._blocks[x, y, z] = block
                        self._solids.setdefault((x + 0.5, z + 0.5), []).append((y, y + HEIGHTS.get(block, 1), block))
        for (x, z), solids in self._solids.items():
            floors = [top for _, top, block in solids if block != "|" and self._has_room(x, top, z)]
            self._columns[x, z] = [(x, feet, z) for feet in floors]

    def cell_at(self, at):
        """The cell that a position is in or above, or else the nearest one."""
        column = self._columns.get((at[0] // 1 + 0.5, at[2] // 1 + 0.5), [])
        below = [cell for cell in column if cell[1] <= at[1] + STEP]
        if below:
            return below[-1]
        return min((cell for cells in self._columns.values() for cell in cells), key=lambda cell: math.dist(cell, at))

    def neighbours(self, cell):
        """The cells that are one step or jump away. Each step can be taken back."""
        if cell not in self._known:
            x, _, z = cell
            around = [(x + dx, z + dz) for dx in (-1, 0, 1) for dz in (-1, 0, 1) if dx or dz]
            near = [other for place in around for other in self._columns.get(place, [])]
            self._known[cell] = [other for other in near if self._can_step(cell, other)]
        return self._known[cell]

    def can_see(self, a, b):
        """Whether two who stand at these positions have a line of sight. It is tested about four times a metre."""
        count = math.ceil(4 * distance(a, b))
        for step in range(1, count):
            x, y, z = (begin + (end - begin) * step / count for begin, end in zip(a, b))
            if self._blocks.get((x // 1, (y + EYES) // 1, z // 1), ".") not in SEE_THROUGH:
                return False
        return True

    def _has_room(self, x, feet, z):
        return all(top <= feet or bottom >= feet + BODY for bottom, top, _ in self._solids[x, z])

    def _can_step(self, cell, other):
        (x, y, z), (to_x, to_y, to_z) = cell, other
        if x != to_x and z != to_z:
            return y == to_y and all((a, y, b) in self._columns.get((a, b), []) for a, b in ((x, to_z), (to_x, z)))
        high = max(y, to_y)
        return abs(to_y - y) <= JUMP and self._has_room(x, high, z) and self._has_room(to_x, high, to_z)
