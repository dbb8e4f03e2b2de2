"""How a computer player weighs things up. Scores are in funds, and times in turns."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Style:
    """The defaults are the normal level's, from benchmarks/tune.py."""

    # Sharing out the tokens (tasks.py).
    income_turns: float = 3.4  # The turns of income that holding a location is worth.
    denial: float = 3.0  # And having more tokens there when this turn ends.
    delay: float = 0.57  # What is left of a token's use after each turn of travel.
    sharpness: float = 1.5  # How surely the larger force wins a place.
    incumbency: float = 1.8  # The tokens that holding a place already is worth.
    initiative: float = 1.6  # What a token counts for if it can get there in time to attack.
    doubt: float = 0.11  # The tokens that might turn up anywhere.
    enemy_delay: float = 0.23  # What is left of a place's draw on an enemy after each turn.
    enemy_focus: float = 0.13  # How much of an enemy counts at its second choices.
    latecomers: float = 0.16  # What an enemy counts for, for each turn that it would come after us.
    enemy_funds: float = 1.1  # How much of what the enemy could buy is counted.
    bulk: float = 0.33  # How much a dear token's extra price adds to its force.
    attack_base: float = 0.71  # What an enemy base is worth, beside the richest location.
    defend_base: float = 2.8
    garrison: float = 11.0  # The tokens that an unharmed base counts as.
    least_gain: float = 0.024  # For less than this share of the richest location, a token attacks.
    whim: float = 0.18  # How far the worth of each place is varied by chance.

    # Choosing squares (outlook.py).
    haste: float = 0.53  # The share of its price that a token gives to arrive a turn sooner.
    task_haste: float = 0.15  # And the share of what it adds to its task.
    advance: float = 0.02  # As haste, towards the enemy base, whatever its task.
    arrival: float = 0.069  # The share of what it adds to its task, for being in the location.
    capture: float = 3.1  # The turns of income for a token that tips any location.
    caution: float = 0.97
    standoff: float = 0.61  # How much of its range a token keeps from a contested location.
    prize: float = 0.77  # How fast the enemy's wish to hit a token grows with its price.
    dread: float = 0.3  # How much faster than the fire on a square the fear of it grows.
    company: float = 5.9  # How much the tokens nearby share that fire.
    deterrence: float = 0.27  # How much our return fire is expected to put the enemy off.
    boldness: float = 1.1  # How fast caution falls as the army outgrows the enemy's.
    patience: float = 20.0  # The rounds in which it halves, once the armies could have met.

    # Attacking (marks.py).
    aggression: float = 0.96  # What an enemy token is worth, for each 1 of its price.
    trading: float = 0.13  # How fast that grows with our lead.
    eviction: float = 0.1  # And what it gains for each 1 that its location pays.
    raider: float = 1.6  # And for each point of damage that it could do to our base.
    siege: float = 1.7  # What a point of damage to an unharmed base is worth.
    teamwork: float = 0.62  # The chance that tokens which could join an attack do.
    other_targets: float = 0.62  # What a point of fire would earn elsewhere.

    # Buying (buying.py).
    reach: float = 0.22  # What each square of range adds to a unit's merit.
    speed: float = 0.17  # And each point of movement.
    travel: float = 0.1  # What each turn of its way to the front takes off.
    long_march: float = 2.4  # The turns of that way which halve it again.
    race: float = 4.2  # In the first round, how fast merit grows with the income in reach.
    numbers: float = 3.6  # What the cheapest unit gains by counting for control like any other.
    variety: float = 0.089  # What a unit loses when the whole army is made of it.
    ferried: float = 1.3  # What its merit is multiplied by if it must be carried.
    queue: float = 7.6  # The room taken by tokens waiting for a carrier that halves that.
    boatloads: float = 0.74  # The loads waiting for each carrier before it buys another.
    saving: float = 3.5  # How much better a unit must be, to be worth waiting a turn for.

    # These are not tuned.
    quotas: dict[str, float] = field(default_factory=dict)  # Fixed shares of the army, by unit.
    # The share of its price that a token gives to be out of all reach, even of tokens yet unbought.
    shyness: float = 0.0
    locations: float = 1.0  # Scales what every location is worth.
    home_only: bool = False  # It leaves alone whatever is nearer to an enemy's base than its own.


# It takes locations and attacks sensibly, but keeps a showy army, ignores what the enemy could do
# next, and spreads itself thin.
EASY = Style(
    reach=0.6,
    variety=3,
    whim=0.6,
    enemy_funds=0,
    enemy_focus=0,
    latecomers=0,
    denial=0,
    capture=0,
    caution=0,
    attack_base=2,
)
