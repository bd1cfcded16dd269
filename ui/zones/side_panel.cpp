#include "ui/zones/side_panel.h"

#include "ui/forms/form_dialog.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>

namespace tiffin::ui {

SidePanel::SidePanel(DispatchView& view, const QString& title, const QString& verb)
    : m_view(view), m_hold(view.desk().holdTime()), m_form(new Form), m_refusal(new Label)
{
    setAccessibleName(title);
    setAttribute(Qt::WA_StyledBackground);
    setVariant(this, Variant::Panel);
    m_form->setLabelWidth(60);
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    m_refusal->setTone(Tone::Danger);
    m_refusal->hide();

    auto* cancel = new QPushButton(tr("Cancel"));
    auto* primary = new QPushButton(verb);
    cancel->setObjectName("cancel");
    primary->setObjectName("confirm");
    setVariant(primary, Variant::Primary);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(cancel);
    buttons->addWidget(primary, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(10);
    column->addWidget(new Label(title, TextStyle::Title));
    column->addWidget(scrollingAround(m_form), 1);
    m_form->setContentsMargins(0, 0, 2, 0);
    column->addWidget(m_refusal);
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, &view, &DispatchView::closePanel);
    connect(primary, &QPushButton::clicked, this, &SidePanel::confirm);
}

Label* SidePanel::addNote(const char* name, const QString& text)
{
    auto* note = mutedLabel(text);
    note->setObjectName(name);
    note->setWordWrap(true);
    m_form->addWide(note);
    return note;
}

void SidePanel::addKeys(const std::vector<std::pair<QString, QString>>& keysAndMeanings)
{
    m_form->addHeading(tr("On the map"));
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [keys, meaning] : keysAndMeanings) {
        auto* words = mutedLabel(meaning);
        words->setWordWrap(true);
        grid->addWidget(new Label(keys, TextStyle::Small), row, 0, Qt::AlignTop);
        grid->addWidget(words, row++, 1);
    }
    m_form->addWide(table);
}

void SidePanel::confirm()
{
    if (m_busy)
        return;
    m_refusal->hide();
    m_form->clearErrors();
    submit();
}

void SidePanel::refuse(const Error& error)
{
    m_refusal->setText(error.message);
    m_refusal->show();
}

void SidePanel::conclude(const QString& news)
{
    m_view.toast().tell(news);
    emit m_view.desk().acted();
    if (isVisible())
        m_view.closePanel();
}

void SidePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return event->ignore();
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    button ? button->click() : confirm();
}

} // namespace tiffin::ui
