#include "ui/dispatch/parts/choice_list.h"

#include "ui/widgets/spoken.h"

#include <QKeyEvent>
#include <QStringListModel>

namespace tiffin::ui {

ChoiceList::ChoiceList(int rowHeight, QWidget* parent)
    : RowList(rowHeight, parent), m_words(new QStringListModel(this))
{
    RowList::setModel(m_words);
    setFocusPolicy(Qt::NoFocus);
}

void ChoiceList::setChoices(SheetRows choices, int chosen)
{
    m_choices = std::move(choices);
    m_chosen = chosen;
    QStringList words;
    for (const auto& choice : m_choices)
        words << choice.words();
    if (words != m_words->stringList())
        m_words->setStringList(words);
    reveal(m_chosen);
    viewport()->update();
}

bool ChoiceList::step(int rows)
{
    const int row = std::min(std::max(m_chosen + rows, 0), static_cast<int>(m_choices.size()) - 1);
    if (std::exchange(m_chosen, row) == row)
        return false;
    reveal(row);
    viewport()->update();
    // The keyboard is in the field beside it.
    announce(this, m_words->stringList().value(row));
    return true;
}

void ChoiceList::act() const
{
    // Acting may replace the choices.
    if (const auto effect = m_chosen >= 0 ? m_choices[m_chosen].act : nullptr)
        effect();
}

void ChoiceList::takeKey(QKeyEvent& event)
{
    const int rows = event.key() == Qt::Key_Up         ? -1
                     : event.key() == Qt::Key_Down     ? 1
                     : event.key() == Qt::Key_PageUp   ? -5
                     : event.key() == Qt::Key_PageDown ? 5
                                                       : 0;
    event.setAccepted(rows != 0);
    if (rows != 0 && step(rows))
        act();
}

void ChoiceList::paintRow(QPainter& painter, const QRect& box, int row) const
{
    paintSheetRow(painter, box, m_choices[row]);
}

void ChoiceList::pick(int row, Pick /*how*/)
{
    m_chosen = row;
    act();
}

} // namespace tiffin::ui
