"""Random things that people do beside the rules: running the plot, and arranging the clue board."""

from contextlib import suppress
from typing import get_args

from dreadtable import Refused
from dreadtable.controller.soundboard import add_sound
from dreadtable.folders import resource
from dreadtable.storage.sounds import keep_sound
from dreadtable.views.plot import adding
from dreadtable.views.sound import OUR_SOUNDS, Ambience

TYPED = ("The miller lied.", "", " ", "<b>a & b", "Łucja カード", "{0} %s {name}", "one\ntwo", "-")


def direct(game, chance):
    plot = game.gm_view()
    props = (plot.opening, *plot.scenes, *plot.clues, *plot.handouts)
    prop, clock = chance.choice(props), plot.countdown
    actions = [prop.show] * 4 + [prop.conceal, prop.send_off, clock.advance, clock.go_back, clock.switch]
    actions.append(adding(chance.choice(["scene", "clue", "handout", "step", "bystander"])))
    for member in chance.sample(plot.cast, min(1, len(plot.cast))):
        actions += [member.reveal, member.reveal, member.conceal, member.unmask]
        actions += [chance.choice(member.facts).reveal]
    if chance.random() < 0.3:
        game.write(prop.text.slot, chance.choice(TYPED))
        game.write(prop.ambience.slot, chance.choice(get_args(Ambience)))
    elif chance.random() < 0.3:
        file = resource(f"sounds/effects/{chance.choice(['doom', 'clock', 'mark'])}-1.wav")
        own = add_sound(game, file, keep_sound(file))
        game.write(own.loop.slot, chance.choice(["yes", "no"]))
        game.write(prop.sound.slot, chance.choice([own.id, chance.choice([*OUR_SOUNDS])]))
    with suppress(Refused):
        game.direct(chance.choice([one for one in actions if one]))


def arrange_board(game, chance):
    board, words = game.board, chance.choice(TYPED)
    board.follow(game.view())
    if len(board.view.cards) < 2 or chance.random() < 0.1:
        board.add_theory(words)
        return
    one, other = chance.sample([*board.view.cards], 2)
    by = chance.randint(-400, 400), chance.randint(-400, 400)
    deeds = [
        lambda: board.tie(one, other, words),
        lambda: board.cut(one, other),
        lambda: board.annotate(one, words),
        lambda: board.gather(words, one, other),
        lambda: board.leave_group(one),
        lambda: board.move(one, by),
        lambda: board.undo(redo=chance.random() < 0.3),
        board.tidy,
    ]
    chance.choice(deeds)()


def beside_the_rules(game, chance):
    (arrange_board if game.runs_itself or chance.random() < 0.3 else direct)(game, chance)
