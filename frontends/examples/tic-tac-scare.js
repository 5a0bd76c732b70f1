#!/usr/bin/env -S gjs -m
// SPDX-License-Identifier: LGPL-2.1-or-later
// Tic-Tac-Scare: a plain game of tic-tac-toe, until the ghost turns up.

import Cairo from 'cairo';
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=4.0';
import Parlor from 'gi://Parlor?version=1.0';
import System from 'system';

const SUMMARY = `A prank: tic-tac-toe in which a cartoon ghost springs up in mid-round and says
“Boo!”. It makes no sound, never flashes, and leaves your saved games alone.`;

// The normal level always blocks, so no round is over by then.
const GHOST_PLY = 5;
const SPRING_SECONDS = 0.6;
const TAU = 2 * Math.PI;

// Everything is drawn on a square of 300 by 300, which is scaled to the window.
function makeCanvas(draw) {
    const canvas = new Gtk.DrawingArea({hexpand: true, vexpand: true});
    canvas.set_draw_func((_canvas, cr, width, height) => {
        cr.scale(width / 300, height / 300);
        cr.setLineCap(Cairo.LineCap.ROUND);
        draw(cr);
        cr.$dispose();
    });
    return canvas;
}

function strokeLine(cr, x1, y1, x2, y2) {
    cr.moveTo(x1, y1);
    cr.lineTo(x2, y2);
    cr.stroke();
}

function fillOval(cr, color, x, y, width, height = width) {
    cr.save();
    cr.translate(x, y);
    cr.scale(width, height);
    cr.arc(0, 0, 1, 0, TAU);
    cr.restore();
    cr.setSourceRGB(...color);
    cr.fill();
}

function drawBoard(cr, position) {
    cr.setSourceRGB(1, 1, 1);
    cr.setLineWidth(3);
    for (const at of [100, 200]) {
        strokeLine(cr, at, 12, at, 288);
        strokeLine(cr, 12, at, 288, at);
    }

    cr.setLineWidth(7);
    [...position.get_board().join('')].forEach((owner, index) => {
        const [x, y] = [50 + index % 3 * 100, 50 + Math.floor(index / 3) * 100];
        if (owner === '1') {
            cr.arc(x, y, 27, 0, TAU);
            cr.stroke();
        } else if (owner === '2') {
            strokeLine(cr, x - 24, y - 24, x + 24, y + 24);
            strokeLine(cr, x + 24, y - 24, x - 24, y + 24);
        }
    });
}

function drawGhost(cr) {
    const [sheet, ink, blush] = [[0.9, 0.9, 0.98], [0.16, 0.12, 0.3], [1, 0.66, 0.74]];

    // A round head, a rippling hem with a flick of a tail, and two raised arms.
    cr.setSourceRGB(...sheet);
    cr.arc(140, 150, 66, TAU / 2, TAU);
    cr.curveTo(206, 200, 210, 232, 234, 250);
    cr.curveTo(226, 268, 204, 268, 190, 256);
    for (const x of [190, 150, 110])
        cr.curveTo(x - 8, 280, x - 32, 280, x - 40, 256);
    cr.curveTo(66, 230, 74, 200, 74, 150);
    cr.fill();
    cr.setLineWidth(26);
    strokeLine(cr, 84, 200, 50, 168);
    strokeLine(cr, 196, 200, 230, 168);

    for (const side of [-1, 1]) {
        fillOval(cr, ink, 140 + side * 25, 148, 10, 14);
        fillOval(cr, [1, 1, 1], 143 + side * 25, 142, 4);
        fillOval(cr, blush, 140 + side * 43, 171, 11, 7);
    }
    fillOval(cr, ink, 140, 181, 12, 15);
    fillOval(cr, blush, 140, 189, 8, 6);

    // The speech bubble.
    fillOval(cr, [1, 0.8, 0.4], 222, 48, 62, 34);
    cr.moveTo(196, 74);
    cr.lineTo(190, 98);
    cr.lineTo(220, 78);
    cr.fill();
    cr.setSourceRGB(...ink);
    cr.selectFontFace('sans-serif', Cairo.FontSlant.NORMAL, Cairo.FontWeight.BOLD);
    cr.setFontSize(34);
    cr.moveTo(222 - cr.textExtents('Boo!').xAdvance / 2, 60);
    cr.showText('Boo!');
}

// The ghost is a button that covers the board. It rises once, overshoots a little, and settles.
function makeGhost() {
    let risen = Gtk.Settings.get_default().gtk_enable_animations ? 0 : 1;
    let start = null;
    const canvas = makeCanvas(cr => {
        const rest = 1 - risen;
        cr.setSourceRGBA(0, 0, 0, 0.8 * risen);
        cr.paint();
        cr.translate(0, 300 * rest * rest * (2.4 * rest - 1.4));
        drawGhost(cr);
    });

    canvas.add_tick_callback((_canvas, clock) => {
        start = start || clock.get_frame_time();
        risen = Math.max(risen, (clock.get_frame_time() - start) / 1e6 / SPRING_SECONDS);
        risen = Math.min(risen, 1);
        canvas.queue_draw();
        return risen < 1;
    });
    return setName(new Gtk.Button({child: canvas}), 'Boo! A ghost. Press to play on.');
}

function setName(widget, name) {
    widget.update_property([Gtk.AccessibleProperty.LABEL], [name]);
    return widget;
}

// The round is only a list of moves: the game's stateless calls do the rest, and touch no table.
class Round {
    constructor(window, game) {
        this.window = window;
        this.game = game;
        this.canvas = makeCanvas(cr => drawBoard(cr, this.position));
        this.grid = new Gtk.Grid({row_homogeneous: true, column_homogeneous: true});
        this.buttons = game.get_cells().map((cell, index) => {
            const button = new Gtk.Button();
            button.connect('clicked', () => this.play(cell));
            this.grid.attach(button, index % 3, Math.floor(index / 3), 1, 1);
            return button;
        });

        this.overlay = new Gtk.Overlay({child: this.canvas});
        this.overlay.add_overlay(this.grid);
        window.child = new Gtk.AspectFrame({child: this.overlay, ratio: 1, obey_child: false});
        this.show([]);
    }

    show(moves) {
        this.position = this.game.describe_sync(1, moves.join(' '), null);
        this.game.get_cells().forEach((cell, index) => {
            const piece = ['empty', 'O', 'X'][this.position.get_owner(index)];
            setName(this.buttons[index], `${cell}, ${piece}`);
        });
        this.window.title = {
            [Parlor.State.PLAYING]: 'Tic-Tac-Toe',
            [Parlor.State.PLAYER1_WON]: 'You win',
            [Parlor.State.PLAYER2_WON]: 'You lose',
            [Parlor.State.DRAWN]: 'A draw',
        }[this.position.get_state()];
        this.canvas.queue_draw();
    }

    play(cell) {
        if (this.position.get_state() !== Parlor.State.PLAYING) {
            this.show([]);
        } else if (this.position.get_legal_moves().includes(cell)) {
            this.show([...this.position.get_moves(), cell]);
            if (this.position.get_n_moves() === GHOST_PLY && !this.hasScared)
                this.scare();
            else
                this.answer();
        }
    }

    answer() {
        const moves = this.position.get_moves();
        if (this.position.get_state() === Parlor.State.PLAYING)
            this.show([...moves, this.game.choose_sync('normal', moves.join(' '), null, null)]);
    }

    scare() {
        const ghost = makeGhost();
        const focus = this.window.get_focus();
        ghost.connect('clicked', () => {
            this.grid.sensitive = true;
            this.window.set_focus(focus);
            this.overlay.remove_overlay(ghost);
            this.answer();
        });

        this.hasScared = true;
        this.window.title = 'Boo!';
        this.overlay.add_overlay(ghost);
        ghost.grab_focus();
        this.grid.sensitive = false;
    }
}

const app = new Gtk.Application({flags: Gio.ApplicationFlags.NON_UNIQUE});
let client;

GLib.set_prgname('tic-tac-scare.js');
app.set_option_context_summary(SUMMARY);
app.connect('activate', () => {
    try {
        client = Parlor.Client.new_sync(null);
    } catch (error) {
        printerr(error.message);
        System.exit(1);
    }

    const window = new Gtk.Window({application: app, default_width: 480, default_height: 480});
    const style = new Gtk.CssProvider();
    const css = `window { background: black; }
        aspectframe button { background: none; border: none; box-shadow: none; padding: 0; }`;
    // GTK 4.8 takes the bytes alone, and later releases also their length.
    style.load_from_data(...style.load_from_data.length === 1 ? [css] : [css, -1]);
    Gtk.StyleContext.add_provider_for_display(
        window.get_display(), style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION);

    new Round(window, client.get_game('tic-tac-toe'));
    window.present();
});
System.exit(app.run([System.programInvocationName, ...ARGV]));
