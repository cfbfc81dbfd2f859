<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/edagari/Edagari">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/edagari/Edagari/ui">
    <file>board-view.ui</file>
    <file>compare-cell.ui</file>
    <file>compare-table.ui</file>
    <file>compare-view.ui</file>
    <file>inspector.ui</file>
    <file>notice.ui</file>
    <file>option-row.ui</file>
    <file>page.ui</file>
    <file>position-field.ui</file>
    <file>search-options.ui</file>
    <file>status-view.ui</file>
    <file>step-strip.ui</file>
    <file>strategy-picker.ui</file>
    <file>tab.ui</file>
    <file>text-prompt.ui</file>
    <file>transport-bar.ui</file>
    <file>viewport.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/edagari/Edagari/icons/scalable/actions">
    <file>edagari-back-symbolic.svg</file>
    <file>edagari-best-symbolic.svg</file>
    <file>edagari-compare-symbolic.svg</file>
    <file>edagari-couples-symbolic.svg</file>
    <file>edagari-direction-symbolic.svg</file>
    <file>edagari-edge-symbolic.svg</file>
    <file>edagari-farmer-symbolic.svg</file>
    <file>edagari-first-symbolic.svg</file>
    <file>edagari-forward-symbolic.svg</file>
    <file>edagari-goal-symbolic.svg</file>
    <file>edagari-graph-symbolic.svg</file>
    <file>edagari-hanoi-symbolic.svg</file>
    <file>edagari-last-symbolic.svg</file>
    <file>edagari-missionaries-symbolic.svg</file>
    <file>edagari-node-symbolic.svg</file>
    <file>edagari-sliding-symbolic.svg</file>
    <file>edagari-start-symbolic.svg</file>
    <file>edagari-tidy-symbolic.svg</file>
    <file>edagari-value-symbolic.svg</file>
  </gresource>
</gresources>
