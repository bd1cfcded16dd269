#include "ui/dispatch/parts/deck.h"

#include "ui/dispatch/parts/pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tiffin::ui {

Deck::Deck(QWidget* parent)
    : QStackedWidget(parent), m_tabs(new QWidget(this)), m_buttons(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(m_tabs);
    row->setContentsMargins({});
    row->setSpacing(0);
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int index) { bringUp(qobject_cast<Pane*>(widget(index))); });
}

void Deck::addPane(Pane* pane)
{
    auto* tab = new QPushButton(pane->accessibleName());
    tab->setObjectName(QString::fromLatin1(pane->metaObject()->className()).section(':', -1) + "Tab");
    tab->setCheckable(true);
    tab->setFont(fontOf(TextStyle::Strong));
    setVariant(tab, Variant::Tab);
    m_tabs->layout()->addWidget(tab);
    m_buttons->addButton(tab, addWidget(pane));
    if (count() == 1)
        bringUp(pane);
}

void Deck::setOffered(Pane* pane, bool offered)
{
    m_buttons->button(indexOf(pane))->setVisible(offered);
    if (!offered && currentWidget() == pane)
        turn();
}

void Deck::setTabText(Pane* pane, const QString& text)
{
    m_buttons->button(indexOf(pane))->setText(text);
}

void Deck::bringUp(Pane* pane)
{
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    m_buttons->button(indexOf(pane))->setChecked(true);
    pane->replaceTitle(m_tabs);
    setCurrentWidget(pane);
    setFocusProxy(pane);
    if (hadKeyboard)
        pane->setFocus();
}

void Deck::turn()
{
    for (int step = 1; step < count(); ++step) {
        const int index = (currentIndex() + step) % count();
        if (m_buttons->button(index)->isVisibleTo(m_tabs))
            return bringUp(qobject_cast<Pane*>(widget(index)));
    }
}

} // namespace tiffin::ui
