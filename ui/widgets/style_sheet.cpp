#include "ui/widgets/style_sheet.h"

namespace tiffin::ui {

namespace {

// Fields take their text's colour from the palette: one that is set here would halve for their placeholders.
// A table's heading needs no padding on its right, where Qt keeps room for the arrow whether or not it is
// sorted.
constexpr auto styleRules = R"(
*[variant="panel"] { background: {panel}; border: none; }
*[variant="card"] { background: {card}; border: 1px solid {line}; border-radius: 8px; }
*[variant="rule"] { background: {line}; border: none; }
*[variant="popup"] { background: {card}; border: 1px solid {outline}; border-radius: 8px; }
QDialog { background: {panel}; border: 1px solid {outline}; }
QToolTip { background: {card}; color: {text}; border: 1px solid {outline}; padding: 5px 7px; }

QPushButton, QToolButton {
    background: {card}; color: {text}; border: 1px solid {outline}; border-radius: 6px;
    padding: 5px 10px; outline: none;
}
QToolButton { padding: 4px; }
QPushButton:hover, QToolButton:hover { background: {hover}; }
QPushButton:pressed, QToolButton:pressed, QPushButton:checked, QToolButton:checked { background: {selected}; }
QPushButton:checked, QToolButton:checked { border-color: {edge}; }
QPushButton::menu-indicator, QToolButton::menu-indicator { image: none; width: 0; }
QAbstractButton[variant="primary"] { background: {accent}; color: {onInk}; border-color: {accent}; }
QAbstractButton[variant="primary"]:hover { background: {accentHover}; }
QAbstractButton[variant="danger"] { background: {dangerWash}; color: {danger}; border-color: {dangerEdge}; }
QAbstractButton[variant="danger"]:hover { border-color: {danger}; }
QAbstractButton[variant="quiet"], QAbstractButton[variant="segment"] {
    background: transparent; border-color: transparent;
}
QAbstractButton[variant="segment"] { color: {mutedText}; }
QAbstractButton[variant="quiet"]:hover, QAbstractButton[variant="segment"]:hover { background: {hover}; }
QAbstractButton[variant="quiet"]:checked, QAbstractButton[variant="segment"]:checked {
    background: {selected}; color: {text}; border-color: {edge};
}
QAbstractButton[variant="tab"] {
    background: transparent; color: {mutedText}; border: none; border-radius: 0;
    border-bottom: 2px solid transparent; padding: 8px 10px 6px 10px;
}
QAbstractButton[variant="tab"]:hover { background: transparent; color: {text}; }
QAbstractButton[variant="tab"]:checked { background: transparent; color: {text}; border-bottom-color: {accent}; }
QAbstractButton[variant="tab"]:focus { background: {hover}; }
QPushButton:focus, QToolButton:focus { border-color: {accent}; }
QAbstractButton[variant="primary"]:focus, QAbstractButton[variant="danger"]:focus { border-color: {text}; }
QPushButton:disabled, QToolButton:disabled, QAbstractButton[variant="primary"]:disabled {
    background: transparent; color: {disabled}; border-color: {line};
}
QAbstractButton[variant="quiet"]:disabled, QAbstractButton[variant="segment"]:disabled {
    border-color: transparent;
}

QLineEdit, QComboBox, QAbstractSpinBox, QPlainTextEdit {
    background: {card}; border: 1px solid {edge}; border-radius: 6px; padding: 5px 7px;
    selection-background-color: {accent}; selection-color: {onInk};
}
QAbstractSpinBox { padding: 5px 2px 4px 7px; }
QPlainTextEdit { padding: 2px 4px; }
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QPlainTextEdit:focus { border-color: {accent}; }
QLineEdit[wrong="true"], QComboBox[wrong="true"], QAbstractSpinBox[wrong="true"] { border-color: {danger}; }
QLineEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled, QPlainTextEdit:disabled {
    background: transparent; color: {disabled}; border-color: {line};
}
QLineEdit QToolButton { background: transparent; border: none; padding: 0; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down, QDateTimeEdit::drop-down { border: none; width: 24px; }
QComboBox::down-arrow { image: url(:/icons/combo_arrow.svg); width: 16px; height: 16px; }
QComboBox QAbstractItemView {
    background: {card}; border: 1px solid {outline};
    selection-background-color: {selected}; selection-color: {text};
}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; border-radius: 4px; width: 20px; }
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover { background: {hover}; }
QAbstractSpinBox::up-arrow { image: url(:/icons/spin_arrow.svg); width: 12px; height: 12px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/combo_arrow.svg); width: 12px; height: 12px; }
QCalendarWidget QWidget#qt_calendar_navigationbar { background: {card}; }
QCalendarWidget QToolButton { background: transparent; border-color: transparent; }
QCalendarWidget QAbstractItemView { selection-background-color: {accent}; selection-color: {onInk}; }

QRadioButton, QCheckBox { spacing: 8px; padding: 3px 0; outline: none; }
QRadioButton::indicator, QCheckBox::indicator, QAbstractItemView::indicator {
    width: 14px; height: 14px; background: {card}; border: 1px solid {mutedText}; border-radius: 3px;
}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {
    background: {accent}; border-color: {accent}; image: url(:/icons/tick_{kind}.svg);
}
QRadioButton::indicator:checked { width: 6px; height: 6px; background: {onInk}; border: 5px solid {accent}; }
QRadioButton::indicator { border-radius: 8px; }
QRadioButton:focus, QCheckBox:focus { color: {accent}; }
QRadioButton:disabled, QCheckBox:disabled { color: {disabled}; }
QRadioButton::indicator:disabled, QCheckBox::indicator:disabled { border-color: {outline}; }
QCheckBox::indicator:checked:disabled { background: {outline}; }

QTableView { gridline-color: {line}; selection-background-color: {selected}; selection-color: {text}; }
QHeaderView { background: {panel}; }
QHeaderView::section, QTableCornerButton::section {
    background: {panel}; color: {mutedText}; border: none; border-bottom: 1px solid {line};
    padding: 6px 0 6px 12px;
}
QHeaderView::up-arrow { image: url(:/icons/spin_arrow.svg); }
QHeaderView::down-arrow { image: url(:/icons/combo_arrow.svg); }
QHeaderView::up-arrow, QHeaderView::down-arrow {
    width: 12px; height: 12px; subcontrol-origin: border; subcontrol-position: center right;
}
QTabWidget::pane { border: none; border-top: 1px solid {line}; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab {
    background: transparent; color: {mutedText}; border-bottom: 2px solid transparent;
    padding: 8px 10px 6px 10px;
}
QTabBar::tab:hover, QTabBar::tab:selected { color: {text}; }
QTabBar::tab:selected { border-bottom-color: {accent}; }
QTabBar::tab:selected:focus { background: {hover}; }
QProgressBar {
    background: {line}; color: transparent; border: none; border-radius: 3px; min-height: 6px; max-height: 6px;
}
QProgressBar::chunk { background: {accent}; border-radius: 3px; }

QMenu { background: {card}; border: 1px solid {outline}; padding: 4px; }
QMenu::item { padding: 5px 17px 5px 9px; border: 1px solid transparent; border-radius: 4px; }
QMenu::icon { padding-left: 12px; }
QMenu::item:selected { background: {selected}; border-color: {accent}; }
QMenu::item:disabled { color: {disabled}; }
QMenu::separator { height: 1px; background: {line}; margin: 4px 6px; }

QAbstractItemView { border: none; outline: none; }
QScrollArea { border: none; }
QAbstractScrollArea::corner { background: transparent; border: none; }
QSplitter::handle { background: {line}; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: {edge}; border-radius: 2px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::handle:hover { background: {mutedText}; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
)";

} // namespace

QString styleSheetOf(const Theme& colours)
{
    const auto accent = colours.ink(Tone::Accent);
    const auto danger = colours.ink(Tone::Danger);
    const std::initializer_list<std::pair<const char*, QColor>> tokens{
        {"{panel}", colours.panel},
        {"{card}", colours.card},
        {"{hover}", colours.hover},
        {"{selected}", colours.selected},
        {"{line}", colours.line},
        {"{outline}", colours.outline},
        {"{edge}", colours.edge},
        {"{text}", colours.text},
        {"{mutedText}", colours.mutedText},
        {"{disabled}", blend(colours.mutedText, colours.panel, 0.4)},
        {"{onInk}", colours.onInk},
        {"{accent}", accent},
        {"{accentHover}", blend(accent, colours.text, 0.2)},
        {"{danger}", danger},
        {"{dangerWash}", colours.wash(Tone::Danger)},
        {"{dangerEdge}", blend(colours.card, danger, 0.4)}};
    QString sheet = styleRules;
    for (const auto& [token, colour] : tokens)
        sheet.replace(token, colour.name());
    return sheet.replace("{kind}", QString::fromStdString(nameOf(colours.kind)));
}

} // namespace tiffin::ui
