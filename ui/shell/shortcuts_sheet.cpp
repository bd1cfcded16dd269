#include "ui/shell/shortcuts_sheet.h"

#include "ui/dispatch/parts/sheet.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/language_choice.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace tiffin::ui {

namespace {

SheetRow keyRow(const QString& effect, const QString& keys)
{
    return {.kind = SheetRow::Kind::Key, .text = effect, .value = keys};
}

SheetRows generalKeys(bool simulated)
{
    SheetRows rows{
        headingRow(ShortcutsSheet::tr("Everywhere")),
        keyRow(ShortcutsSheet::tr("The views, in the bar's order"), ShortcutsSheet::tr("Ctrl+1–7")),
        keyRow(ShortcutsSheet::tr("New order"), ShortcutsSheet::tr("Ctrl+N")),
        keyRow(ShortcutsSheet::tr("Find anything"), ShortcutsSheet::tr("Ctrl+K")),
        keyRow(ShortcutsSheet::tr("The menu"), ShortcutsSheet::tr("F10")),
        keyRow(ShortcutsSheet::tr("Detach or bring back"), ShortcutsSheet::tr("Ctrl+Shift+N")),
        keyRow(ShortcutsSheet::tr("Rewind, back to live"), ShortcutsSheet::tr("Ctrl+R")),
        keyRow(ShortcutsSheet::tr("Dark or light"), ShortcutsSheet::tr("Ctrl+T")),
        keyRow(ShortcutsSheet::tr("This sheet"), "?")};
    if (simulated)
        rows.insert(rows.end(), {keyRow(ShortcutsSheet::tr("Pause or resume"), ShortcutsSheet::tr("Space")),
                                 keyRow(ShortcutsSheet::tr("Slower, faster"), "[  ]")});
    rows.insert(rows.end(),
                {headingRow(ShortcutsSheet::tr("Selecting")),
                 keyRow(ShortcutsSheet::tr("Next or previous"), "↑  ↓"),
                 keyRow(ShortcutsSheet::tr("Several orders in a row"), ShortcutsSheet::tr("Shift+↑  ↓")),
                 keyRow(ShortcutsSheet::tr("Move without selecting"), ShortcutsSheet::tr("Ctrl+↑  ↓")),
                 keyRow(ShortcutsSheet::tr("Add or remove an order"), ShortcutsSheet::tr("Ctrl+Space")),
                 keyRow(ShortcutsSheet::tr("Filter, select all"), ShortcutsSheet::tr("Ctrl+L  Ctrl+A")),
                 keyRow(ShortcutsSheet::tr("Orders, couriers"), ShortcutsSheet::tr("Alt+O  Alt+C")),
                 keyRow(ShortcutsSheet::tr("Next pane, next tab"), ShortcutsSheet::tr("F6  Ctrl+PgDn")),
                 keyRow(ShortcutsSheet::tr("Select nothing"), ShortcutsSheet::tr("Esc")),
                 noteRow(ShortcutsSheet::tr("Other views list their own keys."))});
    return rows;
}

SheetRows troubleKeys(bool simulated)
{
    SheetRows rows{headingRow(ShortcutsSheet::tr("Needs you now")),
                   keyRow(ShortcutsSheet::tr("Go to the first alert"), ShortcutsSheet::tr("Alt+A")),
                   keyRow(ShortcutsSheet::tr("Apply its remedy"), ShortcutsSheet::tr("Enter")),
                   keyRow(ShortcutsSheet::tr("Preview its remedy"), ShortcutsSheet::tr("Shift+Enter")),
                   keyRow(ShortcutsSheet::tr("Other remedies"), onwardKey() == Qt::Key_Right ? "→" : "←"),
                   keyRow(ShortcutsSheet::tr("Claim, snooze"), "C  Z"),
                   keyRow(ShortcutsSheet::tr("Go to the snoozed"), ShortcutsSheet::tr("Alt+S"))};
    if (simulated)
        rows.push_back(keyRow(ShortcutsSheet::tr("Start a drill"), ShortcutsSheet::tr("Alt+D")));
    rows.insert(rows.end(), {headingRow(ShortcutsSheet::tr("Conditions")),
                             keyRow(ShortcutsSheet::tr("Set one"), ShortcutsSheet::tr("Ctrl+Shift+C")),
                             keyRow(ShortcutsSheet::tr("Close a road"), ShortcutsSheet::tr("Ctrl+Shift+R")),
                             keyRow(ShortcutsSheet::tr("Go to those in force"), ShortcutsSheet::tr("Alt+N")),
                             keyRow(ShortcutsSheet::tr("Add 15 minutes, lift"), ShortcutsSheet::tr("+  Del")),
                             headingRow(ShortcutsSheet::tr("Zones and layers")),
                             keyRow(ShortcutsSheet::tr("Go to the zones"), ShortcutsSheet::tr("Alt+Z")),
                             keyRow(ShortcutsSheet::tr("Edit, pause"), ShortcutsSheet::tr("Enter  Space")),
                             keyRow(ShortcutsSheet::tr("Draw a zone"), ShortcutsSheet::tr("Ctrl+Shift+Z")),
                             keyRow(ShortcutsSheet::tr("Switch a layer"), ShortcutsSheet::tr("Alt+1–7"))});
    return rows;
}

SheetRows voiceKeys()
{
    return {headingRow(ShortcutsSheet::tr("By voice")),
            keyRow(ShortcutsSheet::tr("Accepted, ready"), "Y  K"),
            keyRow(ShortcutsSheet::tr("Picked up, delivered"), "P  D"),
            keyRow(ShortcutsSheet::tr("Sign a courier on"), "O"),
            keyRow(ShortcutsSheet::tr("Say where they are"), "W"),
            keyRow(ShortcutsSheet::tr("Told, side trip done"), "T  J"),
            keyRow(ShortcutsSheet::tr("Take or decline their offer"), "Y  N"),
            keyRow(ShortcutsSheet::tr("Stop a restaurant's orders, resume"), "H  L")};
}

SheetRows overrideKeys(const QList<QAction*>& overrides)
{
    SheetRows rows{headingRow(ShortcutsSheet::tr("The selection"))};
    for (const auto* action : overrides)
        rows.push_back(keyRow(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    rows.insert(rows.end(),
                {keyRow(ShortcutsSheet::tr("Move to the next status"), ShortcutsSheet::tr("Ctrl+Enter")),
                 keyRow(ShortcutsSheet::tr("Cancel, or mark failed"), ShortcutsSheet::tr("Del")),
                 keyRow(ShortcutsSheet::tr("Undo the last override"), ShortcutsSheet::tr("Ctrl+Z"))});
    rows.push_back(keyRow(ShortcutsSheet::tr("Why was it late?"), ShortcutsSheet::tr("Ctrl+Y")));
    rows.insert(
        rows.end(),
        {headingRow(ShortcutsSheet::tr("Automatic dispatch")),
         keyRow(ShortcutsSheet::tr("On, suggest only or off"), ShortcutsSheet::tr("Ctrl+D")),
         keyRow(ShortcutsSheet::tr("Review suggestions, approve all"), ShortcutsSheet::tr("V  Shift+V"))});
    return rows;
}

SheetRows previewKeys()
{
    return {headingRow(ShortcutsSheet::tr("In a preview")),
            keyRow(ShortcutsSheet::tr("Another choice"), "↑  ↓"),
            keyRow(ShortcutsSheet::tr("Move a stop"), ShortcutsSheet::tr("Alt+↑  ↓")),
            keyRow(ShortcutsSheet::tr("Another reason"), ShortcutsSheet::tr("Alt+←  →")),
            keyRow(ShortcutsSheet::tr("Confirm"), ShortcutsSheet::tr("Enter")),
            keyRow(ShortcutsSheet::tr("Go back"), ShortcutsSheet::tr("Esc")),
            headingRow(ShortcutsSheet::tr("On the map")),
            keyRow(ShortcutsSheet::tr("Frame the selection"), "F"),
            keyRow(ShortcutsSheet::tr("Frame the city"), ShortcutsSheet::tr("Home")),
            keyRow(ShortcutsSheet::tr("Go from marker to marker"), ShortcutsSheet::tr("PgUp  PgDn")),
            keyRow(ShortcutsSheet::tr("Select that marker"), ShortcutsSheet::tr("Enter")),
            keyRow(ShortcutsSheet::tr("Pan"), "←  ↑  ↓  →"),
            keyRow(ShortcutsSheet::tr("Zoom"), "+  −")};
}

} // namespace

ShortcutsSheet::ShortcutsSheet(const QList<QAction*>& overrides, bool simulated, QWidget* parent)
    : Dialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard shortcuts"));
    auto last = voiceKeys();
    std::ranges::move(previewKeys(), std::back_inserter(last));
    const auto room = screen()->availableSize() - QSize(40, 48);
    const int across = room.width() < 1100 ? 2 : 4;
    auto* page = new QWidget;
    auto* columns = new QGridLayout(page);
    columns->setContentsMargins({});
    columns->setHorizontalSpacing(24);
    for (auto& rows :
         std::array{generalKeys(simulated), troubleKeys(simulated), overrideKeys(overrides), last}) {
        auto* sheet = new Sheet;
        sheet->setFocusPolicy(Qt::NoFocus);
        sheet->setSideMargin(0);
        sheet->setRows(rows);
        sheet->setMinimumHeight(sheet->sizeHint().height());
        sheet->setAccessibleName(rows.front().text);
        columns->addWidget(sheet, columns->count() / across, columns->count() % across);
    }
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 18);
    column->addWidget(new Label(windowTitle(), TextStyle::Title));
    auto* scroll = scrollingAround(page);
    page->setContentsMargins({});
    scroll->setAccessibleName(windowTitle());
    column->addWidget(scroll, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    const int rest = sizeHint().height() - scroll->sizeHint().height();
    resize(QSize(1240, rest + page->sizeHint().height()).boundedTo(room));
}

} // namespace tiffin::ui
