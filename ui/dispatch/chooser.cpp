#include "ui/dispatch/chooser.h"

#include "ui/dispatch/parts/choice_list.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace tiffin::ui {

Chooser::Chooser(Desk& desk, const QString& heading)
    : Proposer(desk), m_list(new ChoiceList), m_header(new QHBoxLayout)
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
    // A fixed share of the panel, so that the list does not move under the pointer as the effect changes
    // length.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
}

EmptyState Chooser::nothingChosen()
{
    return {Icon::Clock, tr("Nothing to preview yet"),
            tr("Choose above to see what it does to each arrival.")};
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
    m_list->takeKey(*event);
}

} // namespace tiffin::ui
