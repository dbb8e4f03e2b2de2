"""A matchup in words: why a shot is barred, and the arithmetic of its die."""

from ptwgen.core.messages import _, join, named
from ptwgen.core.ruling import Reason, because
from ptwgen.ptw.rules.matchup import Fighter, Matchup, matchup


def cannot_hit(name: str, shooter: Fighter, target: Fighter | None, distance: int) -> Reason | None:
    """Why the token so named cannot fire at this target."""
    shot = matchup(shooter, target, distance)
    blanks, rules = {"token": name, "distance": distance}, [str(shot.barred)]
    match shot.barred:
        case None:
            return None
        case "targets":
            kind = _(target.unit.domain if target else "land")
            text = _("{Token} cannot hit {domain} targets.", token=name, domain=kind)
        case "range":
            blanks |= {"range": range_words(shooter, shot), "short": distance - shot.range}
            text = _("{Token} has range {range} and is {distance} away: {short} short.", **blanks)
            rules = ["attack", "range", *range_rules(shooter)]
        case "submerged":
            text = _(
                "{Token} is {distance} away, and must be within 1 of a submerged target.", **blanks
            )
        case "ability.min-range":
            blanks["nearest"] = shot.nearest
            text = _(
                "{Token} is {distance} away, and cannot fire at anything nearer than {nearest}.",
                **blanks,
            )
    return because(text, *rules)


def no_answer(shooter: Fighter, shot: Matchup) -> Reason:
    """Why a barred shot cannot be fired back."""
    match shot.barred:
        case "range":
            text = _("No return fire: its range is only {range}.", range=range_words(shooter, shot))
            return because(text, "return-fire", "range", *range_rules(shooter))
        case "targets":
            text = _("No return fire: it cannot hit that kind of target.")
        case "submerged":
            text = _("No return fire: it cannot hit a submerged token from more than 1 away.")
        case _:
            text = _(
                "No return fire: it cannot fire at anything nearer than {nearest}.",
                nearest=shot.nearest,
            )
    return because(text, "return-fire", str(shot.barred))


def range_words(shooter: Fighter, shot: Matchup) -> str:
    unit, stance = shooter
    if not stance.range:
        return str(unit.range)
    return _(
        "{range} ({usual}, {change} for {terrain})",
        range=shot.range,
        usual=unit.range,
        change=f"{stance.range:+}",
        terrain=named(stance.range_from),
    )


def range_rules(shooter: Fighter) -> list[str]:
    return ["terrain.range"] if shooter.stance.range else []


def terms(shot: Matchup, target: Fighter | None) -> list[tuple[int, str, list[str]]]:
    """What changes the die besides the modifier: each amount, its source and its rules."""
    found: list[tuple[int, str, list[str]]] = [
        (it.damage, it.label, it.rules) for it in shot.own if it.damage
    ]
    if target and shot.cover:
        cover = _("cover of {terrain}", terrain=named(target.stance.cover_from))
        found.append((-shot.cover, cover, ["terrain.cover"]))
    return found + [(-it.armour, it.label, it.rules) for it in shot.theirs if it.armour]


def arithmetic(shot: Matchup, target: Fighter | None, roll: int) -> Reason:
    """The sum for one die, to go after the words that say who rolls it."""
    parts, rules = [str(roll), _signed(-shot.modifier)], []
    for amount, source, cited in terms(shot, target):
        parts.append(_("{signed} ({source})", signed=_signed(amount), source=source))
        rules += cited
    if roll + shot.bonus < 0:
        return because(_("{sum} is under 0, so 0 damage", sum=join(parts)), *rules, "attack.floor")
    return because(_("{sum} = {damage} damage", sum=join(parts), damage=shot.damage(roll)), *rules)


def _signed(amount: int) -> str:
    return f"{'+' if amount > 0 else '-'} {abs(amount)}"


def notes(
    name: str, shooter: Fighter, target: Fighter | None, distance: int, shot: Matchup
) -> list[Reason]:
    """What lets this shot be made as it is, where its sum does not show that."""
    found = []
    if distance > shooter.unit.range:
        text = _("{Token} has range {range}.", token=name, range=range_words(shooter, shot))
        found.append(because(text, "terrain.range"))
    if target and target.stance.cover and not shot.cover:
        terrain = named(target.stance.cover_from)
        text = _("{Token} ignores the cover of {terrain}.", token=name, terrain=terrain)
        found.append(because(text, "ability.ignores"))
    return found
