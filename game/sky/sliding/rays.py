"""Where many flicks would go, without the physics: for the cone, and for the computers.

A tip's way depends on its heading alone, so one ray serves every pressure. Progress along a ray is the reach
that has been *spent*: the millimetres that it would have gone on bare paper. Bumpers add to what a
flick has to spend, so `Rays.to_spend` and `Rays.reach_for` convert between its own reach and that progress.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.core.plane import Line, Point
from game.core.tasks import Task, finish
from game.sky.geometry.terrain import Floats
from game.sky.sliding import contacts
from game.sky.sliding.contacts import Ints, flat
from game.sky.sliding.force_field import Complex, ForceField
from game.sky.sliding.ground import BITE, KICK, LEAST_REBOUND, MOST_BOUNCES, MOST_KICKS, Ground
from game.sky.things.kinds import HOLE_RADIUS

STRIDE = 1.5


@dataclass(frozen=True, eq=False)
class Rays:
    """The ways of many flicks from one dot, with a row for each ray.

    `stops` and `wins` hold the least reach with which a flick gets to that event. `bounces`, `jumps` and
    `kicks` hold the reach spent by then. Each is infinite if the event never comes.
    """

    places: Complex  # (rays, corners). A ray that has ended stays where it is.
    spent: Floats  # The reach spent by each corner. A jump spends nothing.
    stops: Floats
    wins: Floats
    bounces: Floats  # Only the first bounce is recorded.
    jumps: Floats
    kicks: Floats  # (rays, kicks). It has no columns on a sky without bumpers.

    def to_spend(self, reaches: Floats) -> Floats:
        """Return what flicks of these reaches have to spend with their kicks, shaped (rays, reaches)."""
        kicks = (self._kick_reaches[:, None] <= reaches[:, None]).sum(axis=2)
        total: Floats = reaches + KICK * kicks
        return total

    def reach_for(self, rays: Ints, spent: Floats) -> Floats:
        """Return the least reach with which a flick along each of these rays gets as far as `spent`."""
        return _reach_for(self.kicks[rays], spent)

    def at(self, reaches: Floats) -> Floats:
        """Return where strokes of these reaches end, shaped (rays, reaches, xy)."""
        return self.along(self.to_spend(reaches))

    def along(self, spent: Floats) -> Floats:
        """Return where the rays are when they have spent these amounts, shaped (rays, amounts, xy)."""
        rows, known = self._end_to_end
        ends = np.interp(np.minimum(spent, self.spent[:, -1:]) + rows, known, self.places.ravel())
        return ends[..., None].view(float)

    def legs(self, ray: int, reach: float) -> tuple[Line, ...]:
        """Return one ray as a stroke: a line, or two with a jump between them."""
        return tuple(tuple((at.real, at.imag) for at in leg.tolist()) for leg in self.corners(ray, reach))

    def corners(self, ray: int, reach: float) -> tuple[Complex, ...]:
        """Return the same legs as `legs` does, as arrays."""
        spent, places, jump = self.spent[ray], self.places[ray], self.jumps[ray]
        reach += KICK * np.count_nonzero(self._kick_reaches[ray] <= reach)
        corners = np.concatenate([places[: spent.searchsorted(reach)], np.interp([reach], spent, places)])
        if jump >= reach:
            return (corners,)
        beyond = spent.searchsorted(jump, "right") - 1
        return corners[:beyond], corners[beyond:]

    def crossings(self, segments: Floats) -> tuple[Ints, Ints, Floats]:
        """Return each crossing's ray, its segment, and the reach that the ray has spent by then."""
        rays, _, starts, ends = self._pieces
        piece, segment, share = contacts.crossings(starts, ends, flat(segments))
        return rays[piece], segment, self._spent_on(piece, share)

    def passes(self, point: Point, radius: float) -> Floats:
        """Return the least reach with which a flick along each ray comes within `radius` of a point."""
        rays, _, starts, ends = self._pieces
        share = contacts.into_disc(starts, ends, np.array(complex(*point)), radius)
        piece, spent = np.flatnonzero(share <= 1), np.full(len(self.spent), math.inf)
        np.minimum.at(spent, rays[piece], self._spent_on(piece, share[piece]))
        return _reach_for(self.kicks, spent)

    @cached_property
    def _end_to_end(self) -> tuple[Floats, Floats]:
        """What to add to each row of `spent` so that they all make one rising sequence, and that sequence."""
        rows = np.arange(len(self.spent))[:, None] * (self.spent.max() + 1)
        return rows, (self.spent + rows).ravel()

    @cached_property
    def _kick_reaches(self) -> Floats:
        """The least reach with which a flick gets to each kick."""
        return np.maximum.accumulate(self.kicks - KICK * np.arange(self.kicks.shape[1]), axis=1)

    @cached_property
    def _pieces(self) -> tuple[Ints, Ints, Complex, Complex]:
        """The ray, the first corner's index, the start and the end of every piece that spends some reach."""
        rays, corners = np.nonzero(np.diff(self.spent) > 0)
        return rays, corners, self.places[rays, corners], self.places[rays, corners + 1]

    def _spent_on(self, piece: Ints, share: Floats) -> Floats:
        rays, corners = (each[piece] for each in self._pieces[:2])
        spent: Floats = self.spent[rays, corners] * (1 - share) + self.spent[rays, corners + 1] * share
        return spent


def cast(ground: Ground, dot: Point, angles: Floats, reach: float, stride: float = STRIDE) -> Rays:
    """Cast a ray from a dot at each angle. Where strokes bend, a longer `stride` is quicker but rougher."""
    return finish(casting(ground, dot, angles, reach, stride))


def casting(ground: Ground, dot: Point, angles: Floats, reach: float, stride: float) -> Task[Rays]:
    """Do what `cast` does, in slices."""
    count, solids = len(angles), flat(ground.solids)
    holes, twins = flat(np.array(ground.jumps_from(dot), float).reshape(-1, 2, 2)).T
    here, headings, spent = np.full(count, complex(*dot), np.complex128), np.exp(1j * angles), np.zeros(count)
    stops, wins, bounces, jumps = np.full((4, count), math.inf)
    going, rebounds = np.arange(count), np.zeros(count, int)
    kicks, kick_count = np.full((count, MOST_KICKS if ground.bumpers else 0), math.inf), np.zeros(count, int)
    all_places, all_spent = [], []
    # Each time round, the rays that are still going run free, and are then cut short at what they first meet.
    while going.size:
        left = reach + KICK * kick_count[going] - spent[going]
        places, costs = _run_free(ground.force_field, here[going], headings[going], left, stride)
        costs += spent[going, None]
        yield
        line, solid = contacts.first_line(places, solids)
        star, _ = contacts.first_disc(places, np.array([complex(*ground.star.at)]), ground.star.radius)
        hole, entered = contacts.first_disc(places, holes, HOLE_RADIUS - BITE)
        hole[jumps[going] < math.inf] = math.inf
        first = np.minimum.reduce([line, star, hole])
        kicked = np.zeros(len(going), bool)
        if ground.bumpers:
            rim, bumper = contacts.first_rim(places, *ground.rims)
            kicked = (rim < first) & (kick_count[going] < MOST_KICKS)
            first[kicked] = rim[kicked]
            line[kicked] = star[kicked] = hole[kicked] = math.inf
        places, heading = _cut_short(places, first)
        costs, _ = _cut_short(costs, first)
        all_places.append(_among(here, going, places))
        all_spent.append(_among(spent, going, costs))
        here[going], spent[going] = places[:, -1], costs[:, -1]
        if first.min() == math.inf:
            break
        headings[going] = np.exp(1j * np.angle(heading))

        won = (star == first) & (star < math.inf)
        jumped = (hole == first) & (hole < star)
        met = (line < star) & (line < hole)
        bounced = met & (solid >= len(ground.stops)) & (rebounds[going] < MOST_BOUNCES)
        for events, happened in ((wins, won), (jumps, jumped), (bounces, bounced), (stops, met & ~bounced)):
            events[going[happened]] = np.minimum(events, spent)[going[happened]]
        for ray, pair in zip(going[jumped], entered[jumped], strict=True):
            here[ray] = ground.way_out(twins[pair], here[ray] - holes[pair], headings[ray])
        if (rays := going[bounced]).size:
            headings[rays] = _rebound(headings[rays], contacts.away_from(solids[solid[bounced]], here[rays]))
            rebounds[rays] += 1
        if (rays := going[kicked]).size:
            outward = here[rays] - ground.rims[0][bumper[kicked]]
            headings[rays] = _rebound(headings[rays], np.exp(1j * np.angle(outward)))
            kicks[rays, kick_count[rays]] = spent[rays]
            kick_count[rays] += 1
        going = going[jumped | bounced | kicked]
        yield
    stops, wins = _reach_for(kicks, stops), _reach_for(kicks, wins)
    return Rays(np.hstack(all_places), np.hstack(all_spent), stops, wins, bounces, jumps, kicks)


def _reach_for(kicks: Floats, spent: Floats) -> Floats:
    """Return the least reach that gets as far as `spent`, and so to each of the `kicks` before that."""
    if not kicks.size:
        return spent
    goals = np.minimum(np.column_stack([kicks, spent]), spent[:, None])
    reaches: Floats = (goals - KICK * np.arange(goals.shape[1])).max(axis=1)
    return reaches


def _run_free(
    force_field: ForceField | None, here: Complex, headings: Complex, left: Floats, stride: float
) -> tuple[Complex, Floats]:
    """Return each ray's corners through the force field, ignoring solids, and the reach spent at each."""
    steps = max(math.ceil(left.max() / stride), 1) if force_field else 1
    step, corners, lengths = left / steps, [here], left / steps
    for _ in range(steps):
        bend: Complex | float = 1
        if force_field:
            # The field is read about halfway along the step, supposing the step to be as long as the last.
            turn, cost = force_field.turn_and_cost(here + headings * (lengths / 2), headings)
            lengths = step / cost
            bend = np.exp(0.5j * turn * lengths)
        here, headings = here + headings * bend * lengths, headings * bend * bend
        corners.append(here)
    return np.array(corners).T, step[:, None] * np.arange(steps + 1)


def _cut_short(rows: contacts.Numbers, at: Floats) -> tuple[contacts.Numbers, contacts.Numbers]:
    """Return each row held constant from a fractional index onward, and the step it was making there."""
    last, each = rows.shape[1] - 1, np.arange(len(rows))
    at = np.minimum(at, last)
    index = np.minimum(at.astype(np.intp), last - 1)
    step = rows[each, index + 1] - rows[each, index]
    end = rows[each, index] + step * (at - index)
    return np.where(np.arange(last + 1) > index[:, None], end[:, None], rows), step


def _among(resting: contacts.Numbers, going: Ints, rows: contacts.Numbers) -> contacts.Numbers:
    whole = np.repeat(resting[:, None], rows.shape[1], axis=1)
    whole[going] = rows
    return whole


def _rebound(headings: Complex, normals: Complex) -> Complex:
    against = headings / normals
    return np.exp(1j * np.arctan2(against.imag, np.maximum(abs(against.real), LEAST_REBOUND))) * normals
