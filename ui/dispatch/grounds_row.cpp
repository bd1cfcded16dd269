#include "ui/dispatch/grounds_row.h"

#include "ui/dispatch/desk.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace tiffin::ui {

namespace {

/// The first is the usual one.
std::vector<Motive> motivesFor(Intent intent)
{
    using enum Motive;
    switch (intent) {
    case Intent::Edit:
        return {CustomerRequest, WrongAddress, KitchenBehind, Mistake, Judgement};
    case Intent::Relieve:
        return {CourierRequest, CourierSilent, Breakdown, Judgement};
    case Intent::HandOver:
        return {Breakdown, CourierSilent, CourierRequest, RunningLate, Judgement};
    case Intent::Resend:
        return {Undeliverable, CustomerRequest, WrongAddress, Breakdown, Mistake, Judgement};
    default:
        return {Judgement,      RunningLate, NoCourier, CourierSilent,   KitchenBehind,
                CourierRequest, Traffic,     Breakdown, CustomerRequest, Mistake};
    }
}

std::optional<Motive> motiveIn(Attention attention)
{
    switch (attention) {
    case Attention::Late:
        return Motive::RunningLate;
    case Attention::NoCourier:
        return Motive::NoCourier;
    case Attention::CourierSilent:
        return Motive::CourierSilent;
    case Attention::KitchenBehind:
        return Motive::KitchenBehind;
    default:
        return std::nullopt;
    }
}

} // namespace

GroundsRow::GroundsRow(const Draft& draft, const Desk& desk, QWidget* parent)
    : QWidget(parent), m_reasons(new QComboBox), m_note(new QLineEdit)
{
    if (draft.intent == Intent::Return) {
        using enum EndReason;
        for (const auto reason : {CustomerAbsent, WrongAddress, Damaged, CustomerRequest, Other})
            m_reasons->addItem(Wording::of(reason), static_cast<int>(reason));
    } else {
        auto motives = motivesFor(draft.intent);
        if (draft.motive && std::ranges::count(motives, *draft.motive) == 0)
            motives.push_back(*draft.motive);
        for (const auto motive : motives)
            m_reasons->addItem(Phrases::of(motive), static_cast<int>(motive));
        auto likeliest = draft.motive;
        if (!likeliest && !draft.orders.empty() && draft.intent != Intent::Edit)
            likeliest = motiveIn(attentionOf(draft.orders.front(), desk.feed()));
        if (likeliest)
            m_reasons->setCurrentIndex(std::max(0, m_reasons->findData(static_cast<int>(*likeliest))));
    }
    m_reasons->setObjectName("reason");
    m_reasons->setAccessibleName(tr("Reason"));
    m_reasons->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_note->setObjectName("reasonNote");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Add a note"));
    m_note->setMaxLength(200);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 8, 14, 0);
    grid->setSpacing(4);
    grid->addWidget(mutedLabel(tr("Reason (Alt+← →)"), TextStyle::Caption), 0, 0, 1, 2);
    grid->addWidget(m_reasons, 1, 0);
    grid->addWidget(m_note, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
}

void GroundsRow::turn(int by)
{
    m_reasons->setCurrentIndex((m_reasons->currentIndex() + by + m_reasons->count()) % m_reasons->count());
}

Grounds GroundsRow::grounds() const
{
    return {static_cast<Motive>(m_reasons->currentData().toInt()), m_note->text().trimmed()};
}

EndReason GroundsRow::endReason() const
{
    return static_cast<EndReason>(m_reasons->currentData().toInt());
}

} // namespace tiffin::ui
