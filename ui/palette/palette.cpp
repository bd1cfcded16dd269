#include "ui/palette/palette.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace tiffin::ui {

namespace {

constexpr int paletteWidth = 640;
constexpr int paletteTop = 64;
constexpr int mostRowsShown = 9;
constexpr int findingsWanted = 16;

Actor searcherFor(const Caller& caller)
{
    return caller.restaurantId ? Actor::restaurant(*caller.restaurantId) : Actor::dispatcher();
}

} // namespace

Palette::Palette(Desk& desk, std::vector<PaletteAction> actions, std::function<void(const PaletteFind&)> open,
                 QWidget* window)
    : QWidget(window),
      m_desk(desk),
      m_open(std::move(open)),
      m_matches(desk, std::move(actions), [this](const PaletteFind& find) { choose(find); }),
      m_query(desk.client(), searcherFor(desk.client().caller()), this,
              [this](const Search&, const Result<Findings>& findings) { answer(findings); }),
      m_formerFocus(window->focusWidget()),
      m_card(new QWidget(this)),
      m_field(new QLineEdit),
      m_results(new ChoiceList)
{
    const auto prompt = m_matches.seesCity()
                            ? tr("Find an order, a customer, a courier, a restaurant or an action")
                            : tr("Find an order or an action");
    setVariant(m_card, Variant::Popup);
    m_card->setAttribute(Qt::WA_NoMousePropagation);
    m_field->setObjectName("palette");
    m_field->setPlaceholderText(prompt);
    m_field->setAccessibleName(prompt);
    m_field->setMaxLength(100);
    m_field->setFont(fontOf(15));
    m_field->setMinimumHeight(38);
    m_field->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_results->setObjectName("found");
    m_results->setAccessibleName(tr("What was found"));
    m_results->viewport()->setAutoFillBackground(false);
    m_results->setEmptyState(
        {Icon::Search, tr("Nothing matches"),
         tr("Try an order's number or reference, a name, a street or the end of a phone number.")});
    auto* keys = mutedLabel(tr("↑ ↓ Choose     Enter Open     Esc Close"), TextStyle::Caption);
    keys->setContentsMargins(6, 0, 6, 0);
    auto* column = new QVBoxLayout(m_card);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    column->addWidget(m_field);
    column->addWidget(m_results);
    column->addWidget(makeRule(Qt::Horizontal));
    column->addWidget(keys);

    connect(m_field, &QLineEdit::textEdited, this, &Palette::search);
    m_field->installEventFilter(this);
    window->installEventFilter(this);
    present(false);
    show();
    m_field->setFocus(Qt::ShortcutFocusReason);
}

bool Palette::eventFilter(QObject* watched, QEvent* event)
{
    const auto type = event->type();
    if (watched != m_field) {
        if (type == QEvent::Resize)
            place();
    } else if (type == QEvent::ShortcutOverride) {
        // The keys of the screen underneath would act on what cannot be seen.
        event->accept();
        return true;
    } else if (type == QEvent::KeyPress) {
        if (!takeKey(static_cast<QKeyEvent*>(event)->key()))
            m_field->event(event);
        event->accept();
        return true;
    } else if (type == QEvent::FocusOut && isVisible()) {
        const auto reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            m_formerFocus.clear();
            dismiss();
        }
    }
    return false;
}

void Palette::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, theme().kind == ThemeKind::Dark ? 130 : 60));
}

void Palette::mousePressEvent(QMouseEvent*)
{
    dismiss();
}

void Palette::search()
{
    const auto text = m_field->text().trimmed();
    const auto& client = m_desk.client();
    const bool asks =
        !text.isEmpty() && client.isConnected() && client.caller().kind != AccountKind::KitchenScreen;
    m_entered = false;
    m_query.ask(asks ? std::optional(Search{text, findingsWanted}) : std::nullopt);
    // Otherwise the last findings stay until the new ones come, so that the list does not blink.
    if (!asks)
        m_findings = text.isEmpty() ? Findings() : m_matches.findLive(text);
    present(false);
}

void Palette::answer(const Result<Findings>& findings)
{
    m_findings = findings ? *findings : m_matches.findLive(m_field->text().trimmed());
    present(true);
    if (std::exchange(m_entered, false) && isVisible())
        m_results->act();
}

void Palette::present(bool keepChoice)
{
    auto rows = m_matches.rowsFor(m_field->text().trimmed(), m_findings);
    // A stray Enter must not do whatever action happens to be first.
    int chosen = rows.empty() || m_field->text().trimmed().isEmpty() ? -1 : 0;
    if (keepChoice && m_results->chosen() > 0) {
        const auto& former = m_results->choices()[static_cast<std::size_t>(m_results->chosen())];
        const auto same =
            std::ranges::find_if(rows, [&](const SheetRow& row) { return row.looksLike(former); });
        if (same != rows.end())
            chosen = static_cast<int>(same - rows.begin());
    }
    m_results->setChoices(std::move(rows), chosen);
    place();
}

void Palette::place()
{
    setGeometry(parentWidget()->rect());
    const int count = static_cast<int>(m_results->choices().size());
    const int room = std::clamp((height() - 3 * paletteTop) / itemRowHeight, 2, mostRowsShown);
    m_results->setFixedHeight((count == 0 ? 2 : std::min(count, room)) * itemRowHeight);
    m_card->layout()->activate();
    const int cardWidth = std::min(paletteWidth, width() - 32);
    m_card->setGeometry((width() - cardWidth) / 2, paletteTop, cardWidth,
                        m_card->layout()->sizeHint().height());
}

bool Palette::takeKey(int key)
{
    if (key == Qt::Key_Escape) {
        dismiss();
    } else if (key == Qt::Key_Up || key == Qt::Key_Backtab || key == Qt::Key_PageUp) {
        m_results->step(key == Qt::Key_PageUp ? -mostRowsShown : -1);
    } else if (key == Qt::Key_Down || key == Qt::Key_Tab || key == Qt::Key_PageDown) {
        m_results->step(key == Qt::Key_PageDown ? mostRowsShown : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_entered = m_query.isWaiting() && m_desk.client().isConnected() && !m_field->text().isEmpty();
        if (!m_entered)
            m_results->act();
    } else {
        return false;
    }
    return true;
}

void Palette::choose(const PaletteFind& find)
{
    dismiss();
    const auto* asked = std::get_if<PaletteAction>(&find);
    if (!asked)
        return m_open(find);
    if (asked->reveal)
        asked->reveal();
    if (asked->action)
        asked->action->trigger();
}

void Palette::dismiss()
{
    m_field->removeEventFilter(this);
    if (m_formerFocus && m_formerFocus->isVisible())
        m_formerFocus->setFocus();
    hide();
    deleteLater();
}

} // namespace tiffin::ui
