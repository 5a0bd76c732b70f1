<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<gresources>
  <gresource prefix="/org/parlor/Parlor">
    <file>style.css</file>
    <file>pages/games/app-game-tile.ui</file>
    <file>pages/games/app-games-page.ui</file>
    <file>pages/help/app-help-page.ui</file>
    <file>pages/help/app-help-section.ui</file>
    <file>pages/join/app-join-page.ui</file>
    <file>pages/progress/app-progress-page.ui</file>
    <file>pages/record/app-record-page.ui</file>
    <file>pages/review/app-review-page.ui</file>
    <file>pages/review/app-summary.ui</file>
    <file>pages/table/app-friend-panel.ui</file>
    <file>pages/table/app-game-title.ui</file>
    <file>pages/table/app-lobby.ui</file>
    <file>pages/table/app-status.ui</file>
    <file>pages/table/app-table-page.ui</file>
    <file>pages/table/app-table-panel.ui</file>
    <file>widgets/app-activity-tab.ui</file>
    <file>widgets/app-page-header.ui</file>
    <file>widgets/app-player-card.ui</file>
    <file>window/app-about.ui</file>
    <file>window/app-banner.ui</file>
    <file>window/app-empty-page.ui</file>
    <file>window/app-preferences.ui</file>
    <file>window/app-toast.ui</file>
    <file>window/app-window.ui</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/scalable/actions">
    <file>parlor-games-symbolic.svg</file>
    <file>parlor-hint-symbolic.svg</file>
    <file>parlor-redo-symbolic.svg</file>
    <file>parlor-star-symbolic.svg</file>
    <file>parlor-undo-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/scalable/apps">
    <file>org.parlor.Parlor.svg</file>
    <file>org.parlor.Parlor-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/16x16/actions">
    <file alias="parlor-games-symbolic.symbolic.png">16x16/parlor-games-symbolic.symbolic.png</file>
    <file alias="parlor-hint-symbolic.symbolic.png">16x16/parlor-hint-symbolic.symbolic.png</file>
    <file alias="parlor-redo-symbolic.symbolic.png">16x16/parlor-redo-symbolic.symbolic.png</file>
    <file alias="parlor-star-symbolic.symbolic.png">16x16/parlor-star-symbolic.symbolic.png</file>
    <file alias="parlor-undo-symbolic.symbolic.png">16x16/parlor-undo-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/48x48/apps">
    <file alias="org.parlor.Parlor.png">48x48/org.parlor.Parlor.png</file>
  </gresource>
</gresources>
