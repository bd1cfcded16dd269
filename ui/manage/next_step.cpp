#include "ui/manage/next_step.h"

#include "client/client.h"
#include "ui/forms/page.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {

NextStep::NextStep(const Client& client)
    : m_client(client), m_advice(new Label), m_button(makeFormButton("nextStep", {}, {}, Variant::Primary))
{
    auto* dismiss = makeFormButton("skipStep", tr("Not now"), {}, Variant::Quiet);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 12, 7);
    row->setSpacing(12);
    row->addWidget(new Label(tr("Next step"), TextStyle::Strong));
    row->addWidget(m_advice);
    row->addWidget(m_button);
    row->addStretch();
    row->addWidget(dismiss);
    hide();

    connect(m_button, &QPushButton::clicked, this,
            [this] { emit sectionAsked(m_shown == Lack::Couriers ? "couriers" : "restaurants"); });
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_dismissed.push_back(m_shown);
        refresh();
    });
    connect(&client, &Client::eventApplied, this, &NextStep::refresh);
    connect(&client, &Client::viewReset, this, &NextStep::refresh);
}

void NextStep::setSuppressed(bool suppressed)
{
    m_suppressed = suppressed;
    refresh();
}

void NextStep::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().wash(Tone::Accent));
    painter.fillRect(0, height() - 1, width(), 1, theme().line);
}

NextStep::Lack NextStep::firstLack() const
{
    const auto& view = m_client.view();
    for (const auto& [lack, holds] : {std::pair{Lack::Restaurants, view.restaurants().empty()},
                                      {Lack::Dishes, !view.restaurants().empty() && view.dishes().empty()},
                                      {Lack::Couriers, view.couriers().empty()}}) {
        if (holds && std::ranges::count(m_dismissed, lack) == 0)
            return lack;
    }
    return Lack::Nothing;
}

void NextStep::refresh()
{
    const auto lack = m_suppressed ? Lack::Nothing : firstLack();
    if (std::exchange(m_shown, lack) == lack)
        return;
    if (lack == Lack::Restaurants) {
        m_advice->setText(tr("Orders need somewhere to be picked up."));
        m_button->setText(tr("Add restaurants"));
    } else if (lack == Lack::Dishes) {
        m_advice->setText(tr("Meals need a menu. Parcels can be ordered without one."));
        m_button->setText(tr("Add a menu"));
    } else {
        m_advice->setText(tr("Deliveries need someone to carry them."));
        m_button->setText(tr("Add couriers"));
    }
    setVisible(lack != Lack::Nothing);
}

} // namespace tiffin::ui
