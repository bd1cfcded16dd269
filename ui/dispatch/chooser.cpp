#include "ui/dispatch/chooser.h"

#include "ui/dispatch/choosers.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/choice_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace tiffin::ui {

Chooser* Chooser::makeFor(const Draft& draft, Desk& desk)
{
    switch (draft.intent) {
    case Intent::Batch:
        if (draft.orders.size() == 1 || shareATrip(draft.orders, desk.view()))
            return new PartnerChooser(desk, draft.orders);
        return new CourierChooser(desk, {OverrideKind::Batch, draft.orders, draft.courier});
    case Intent::Assign:
        return new CourierChooser(desk, {OverrideKind::Assign, draft.orders, draft.courier});
    case Intent::Split:
        return new CourierChooser(desk, {OverrideKind::Split, draft.orders, draft.courier});
    case Intent::Reorder:
        return new SequenceChooser(desk, {OverrideKind::Reorder, draft.orders, draft.courier});
    default:
        return nullptr;
    }
}

Chooser::Chooser(Desk& desk, const QString& heading)
    : m_desk(desk), m_list(new ChoiceList), m_header(new QHBoxLayout)
{
    m_list->setObjectName("choices");
    m_list->setAccessibleName(heading);
    m_list->setMinimumHeight(2 * itemRowHeight);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_header->setContentsMargins(14, 0, 14, 0);
    m_header->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(m_header);
    column->addWidget(m_list, 1);
    setFocusPolicy(Qt::StrongFocus);
}

void Chooser::addField(const QString& placeholder)
{
    m_field = new QLineEdit;
    m_field->setObjectName("narrow");
    m_field->setPlaceholderText(placeholder);
    m_field->setAccessibleName(placeholder);
    m_field->setMaxLength(100);
    m_field->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_header->addWidget(m_field);
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textEdited, this, [this] {
        relist();
        // The first match is previewed as the name is typed, so that Enter never confirms one that is out of
        // sight.
        if (m_list->chosen() < 0 && m_list->step(1))
            m_list->act();
        else if (m_list->chosen() < 0)
            emit changed();
    });
}

void Chooser::addToHeader(QWidget* tool)
{
    m_header->addWidget(tool);
}

QString Chooser::typed() const
{
    return m_field->text().trimmed();
}

void Chooser::keyPressEvent(QKeyEvent* event)
{
    const int rows = event->key() == Qt::Key_Up         ? -1
                     : event->key() == Qt::Key_Down     ? 1
                     : event->key() == Qt::Key_PageUp   ? -5
                     : event->key() == Qt::Key_PageDown ? 5
                                                        : 0;
    event->setAccepted(rows != 0);
    if (rows != 0 && m_list->step(rows))
        m_list->act();
}

} // namespace tiffin::ui
