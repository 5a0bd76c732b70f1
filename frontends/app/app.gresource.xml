<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<gresources>
  <gresource prefix="/org/parlor/Parlor">
    <file>style-hc.css</file>
    <file>style.css</file>
    <file>app-preferences.ui</file>
    <file>app-shortcuts.ui</file>
    <file>app-window.ui</file>
    <file>pages/app-empty-page.ui</file>
    <file>pages/app-games-page.ui</file>
    <file>pages/app-help-page.ui</file>
    <file>pages/app-record-page.ui</file>
    <file>pages/app-review-page.ui</file>
    <file>pages/app-table-page.ui</file>
    <file>parts/app-banner.ui</file>
    <file>parts/app-game-tile.ui</file>
    <file>parts/app-help-section.ui</file>
    <file>parts/app-level-bar.ui</file>
    <file>parts/app-level-tab.ui</file>
    <file>parts/app-page-header.ui</file>
    <file>parts/app-player-card.ui</file>
    <file>parts/app-status.ui</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/scalable/actions">
    <file alias="parlor-chart-symbolic.svg">icons/parlor-chart-symbolic.svg</file>
    <file alias="parlor-games-symbolic.svg">icons/parlor-games-symbolic.svg</file>
    <file alias="parlor-hint-symbolic.svg">icons/parlor-hint-symbolic.svg</file>
    <file alias="parlor-mistake-symbolic.svg">icons/parlor-mistake-symbolic.svg</file>
    <file alias="parlor-redo-symbolic.svg">icons/parlor-redo-symbolic.svg</file>
    <file alias="parlor-star-symbolic.svg">icons/parlor-star-symbolic.svg</file>
    <file alias="parlor-undo-symbolic.svg">icons/parlor-undo-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/parlor/Parlor/icons/scalable/apps">
    <file>org.parlor.Parlor.svg</file>
    <file>org.parlor.Parlor-symbolic.svg</file>
  </gresource>
</gresources>
