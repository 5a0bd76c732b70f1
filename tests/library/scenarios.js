// SPDX-License-Identifier: LGPL-2.1-or-later
// Drives the Parlor typelib from GJS, with promises. It expects a new session.

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Parlor from 'gi://Parlor?version=1.0';
import System from 'system';

Gio._promisify(Parlor.Table.prototype, 'play');
Gio._promisify(Parlor.Table.prototype, 'play_at');
Gio._promisify(Parlor.Table.prototype, 'history');
Gio._promisify(Parlor.Game.prototype, 'analyze');

function expect(actual, expected) {
    if (JSON.stringify(actual) !== JSON.stringify(expected))
        throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

async function main() {
    const client = Parlor.Client.new_sync(null);
    const table = client.get_table('tic-tac-toe/two-player');
    const events = [];
    table.connect('moved', (_table, ply, player, move) => events.push([ply, player, move]));
    table.connect('ended', (_table, state) => events.push(state));

    await table.play('a1', null);
    expect([table.moves, table.toMove, table.running], [['a1'], 2, true]);
    const error = await table.play('a1', null).catch(caught => caught);
    expect(error.matches(Parlor.Error, Parlor.Error.ILLEGAL_MOVE), true);

    await Promise.all(['b1', 'a2', 'b2', 'a3'].map(
        move => table.play_at(Parlor.REVISION_ANY, move, null)));
    expect(events.slice(-2), [[5, 1, 'a3'], Parlor.State.PLAYER1_WON]);
    expect(table.position.get_winning_cells().sort(), ['a1', 'a2', 'a3']);
    expect(table.statistics.get_wins(), 1);

    const [round] = await table.history(0, 10, null);
    expect(round.get_moves(), table.moves);

    const search = new Parlor.Search({bestOnly: true});
    const [best] = await table.game.analyze('a1 b1 a2 b2', search, null);
    expect([best.get_move(), best.get_outcome()], ['a3', Parlor.Outcome.WIN]);
    expect(client.games.get_item(0).id, 'four-in-a-row');

    expect(client.get_notices(), []);
    const parts = client.get_table('four-in-a-row/hard').get_score_parts();
    expect(parts.reduce((sum, part) => sum + part.get_points(), 0), 1800);
    print('done');
}

const loop = new GLib.MainLoop(null, false);
let status = 0;
main().catch(error => {
    logError(error);
    status = 1;
}).finally(() => loop.quit());
loop.run();
System.exit(status);
