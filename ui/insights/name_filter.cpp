#include "ui/insights/name_filter.h"

#include "ui/forms/suggestions.h"
#include "ui/ordering/name_match.h"

#include <QFocusEvent>

namespace tiffin::ui {

NameFilter::NameFilter(const QString& all, Icon icon, std::function<std::vector<Named>()> candidates,
                       QWidget* parent)
    : QLineEdit(parent), m_candidates(std::move(candidates)), m_suggestions(new Suggestions(this))
{
    setPlaceholderText(all);
    setMinimumWidth(110);
    setMaximumWidth(230);
    addAction(themedIcon(icon), LeadingPosition);
    m_suggestions->setTakenByTab(false);
    connect(this, &QLineEdit::textEdited, this, &NameFilter::suggest);
    connect(m_suggestions, &Suggestions::wanted, this, [this] {
        selectAll();
        suggest({});
    });
    connect(m_suggestions, &Suggestions::taken, this, [this](int row) {
        emit chosen(m_offered[static_cast<std::size_t>(row)]);
        showChosen(m_chosenName);
    });
}

void NameFilter::showChosen(const QString& name)
{
    m_chosenName = name;
    setText(name);
    setCursorPosition(0);
    if (hasFocus())
        selectAll();
}

// Half a name must not be left looking like a filter.
void NameFilter::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    if (text().isEmpty() && !m_chosenName.isEmpty())
        emit chosen(0);
    showChosen(m_chosenName);
}

void NameFilter::suggest(const QString& typed)
{
    constexpr std::size_t mostOffered = 200;
    const bool blank = typed.trimmed().isEmpty();
    std::vector<std::pair<int, Named>> found;
    for (auto& candidate : m_candidates()) {
        if (const auto match = blank ? 0 : matchName(typed, candidate.name))
            found.emplace_back(*match, std::move(candidate));
    }
    const auto shown = std::span(found).first(std::min(found.size(), mostOffered));
    std::partial_sort(found.begin(), found.begin() + std::ssize(shown), found.end(),
                      [](const auto& one, const auto& other) {
                          return one.first != other.first
                                     ? one.first < other.first
                                     : one.second.name.localeAwareCompare(other.second.name) < 0;
                      });
    std::vector<Suggestion> rows;
    m_offered.clear();
    if (blank || shown.empty()) {
        rows.push_back({placeholderText(), blank ? QString() : tr("none has that name")});
        m_offered.push_back(0);
    }
    for (const auto& [match, named] : shown) {
        rows.push_back({named.name, named.detail});
        m_offered.push_back(named.id);
    }
    m_suggestions->offer(std::move(rows));
}

} // namespace tiffin::ui
