#include "ui/restaurant/terms_page.h"

#include "ui/forms/form_dialog.h"
#include "ui/manage/restaurant_terms.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tiffin::ui {

TermsPage::TermsPage(Client& client)
    : FormPage(
          tr("Settings"),
          tr("How it takes orders and what it charges. Receipts and bills already made stay as they are.")),
      m_client(client),
      m_form(new Form),
      m_terms(new RestaurantTerms(*m_form, client.view().city(), true))
{
    m_form->setLabelWidth(150);
    m_form->setMaximumWidth(640);
    body().addWidget(scrollingAround(m_form), 1);
    m_form->setContentsMargins({});
    auto* button = addButton("saveTerms", tr("Save"), {}, Variant::Primary);
    button->setShortcut(QKeySequence::Save);
    connect(button, &QPushButton::clicked, this, &TermsPage::save);
}

void TermsPage::setRestaurant(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant)
        fill();
}

void TermsPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_terms->isEdited())
        fill();
}

void TermsPage::fill()
{
    if (const auto* restaurant = m_client.view().restaurants().find(m_restaurant))
        m_terms->fill(*restaurant);
}

void TermsPage::save()
{
    m_form->clearErrors();
    const auto changes = m_terms->changes();
    if (!changes)
        return;
    m_client.send(Actor::restaurant(m_restaurant), *changes, this, [this](const Result<Restaurant>& saved) {
        if (!saved)
            return toast().refuse(saved.error());
        fill();
        toast().tell(tr("The settings are saved."));
    });
}

} // namespace tiffin::ui
