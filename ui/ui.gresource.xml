<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file preprocess="xml-stripblanks">balance_panel.ui</file>
    <file preprocess="xml-stripblanks">balance_set_up.ui</file>
    <file preprocess="xml-stripblanks">branches_panel.ui</file>
    <file preprocess="xml-stripblanks">command_palette.ui</file>
    <file preprocess="xml-stripblanks">commands_panel.ui</file>
    <file preprocess="xml-stripblanks">data_panel.ui</file>
    <file preprocess="xml-stripblanks">entity_card.ui</file>
    <file preprocess="xml-stripblanks">import_dialog.ui</file>
    <file preprocess="xml-stripblanks">import_row.ui</file>
    <file preprocess="xml-stripblanks">inspector.ui</file>
    <file preprocess="xml-stripblanks">layers_panel.ui</file>
    <file preprocess="xml-stripblanks">map_view.ui</file>
    <file preprocess="xml-stripblanks">metric_view.ui</file>
    <file preprocess="xml-stripblanks">name_dialog.ui</file>
    <file preprocess="xml-stripblanks">new_dialog.ui</file>
    <file preprocess="xml-stripblanks">overlay_picker.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">preview.ui</file>
    <file preprocess="xml-stripblanks">progress_card.ui</file>
    <file preprocess="xml-stripblanks">resize_dialog.ui</file>
    <file preprocess="xml-stripblanks">stamps_panel.ui</file>
    <file preprocess="xml-stripblanks">start_page.ui</file>
    <file preprocess="xml-stripblanks">test_dialog.ui</file>
    <file preprocess="xml-stripblanks">tool_panel.ui</file>
    <file preprocess="xml-stripblanks">transport_bar.ui</file>
    <file preprocess="xml-stripblanks">why_panel.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/steading/Steading/icons/scalable/actions">
    <file alias="io.github.steading.Steading.svg">../data/icons/io.github.steading.Steading.svg</file>
    <file alias="st-brush-symbolic.svg">icons/st-brush-symbolic.svg</file>
    <file alias="st-chart-symbolic.svg">icons/st-chart-symbolic.svg</file>
    <file alias="st-data-symbolic.svg">icons/st-data-symbolic.svg</file>
    <file alias="st-ellipse-symbolic.svg">icons/st-ellipse-symbolic.svg</file>
    <file alias="st-eraser-symbolic.svg">icons/st-eraser-symbolic.svg</file>
    <file alias="st-fill-symbolic.svg">icons/st-fill-symbolic.svg</file>
    <file alias="st-flip-across-symbolic.svg">icons/st-flip-across-symbolic.svg</file>
    <file alias="st-flip-down-symbolic.svg">icons/st-flip-down-symbolic.svg</file>
    <file alias="st-line-symbolic.svg">icons/st-line-symbolic.svg</file>
    <file alias="st-mirror-symbolic.svg">icons/st-mirror-symbolic.svg</file>
    <file alias="st-pause-symbolic.svg">icons/st-pause-symbolic.svg</file>
    <file alias="st-picker-symbolic.svg">icons/st-picker-symbolic.svg</file>
    <file alias="st-play-symbolic.svg">icons/st-play-symbolic.svg</file>
    <file alias="st-rectangle-symbolic.svg">icons/st-rectangle-symbolic.svg</file>
    <file alias="st-room-symbolic.svg">icons/st-room-symbolic.svg</file>
    <file alias="st-same-symbolic.svg">icons/st-same-symbolic.svg</file>
    <file alias="st-scatter-symbolic.svg">icons/st-scatter-symbolic.svg</file>
    <file alias="st-select-symbolic.svg">icons/st-select-symbolic.svg</file>
    <file alias="st-stamp-symbolic.svg">icons/st-stamp-symbolic.svg</file>
    <file alias="st-start-symbolic.svg">icons/st-start-symbolic.svg</file>
    <file alias="st-step-back-symbolic.svg">icons/st-step-back-symbolic.svg</file>
    <file alias="st-step-forward-symbolic.svg">icons/st-step-forward-symbolic.svg</file>
    <file alias="st-turn-symbolic.svg">icons/st-turn-symbolic.svg</file>
    <file alias="st-wand-symbolic.svg">icons/st-wand-symbolic.svg</file>
    <file alias="st-zone-symbolic.svg">icons/st-zone-symbolic.svg</file>
  </gresource>
</gresources>
