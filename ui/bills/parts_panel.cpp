#include "ui/bills/parts_panel.h"

#include "protocol/staff.h"
#include "ui/bills/till_wording.h"
#include "ui/forms/form.h"
#include "ui/forms/page.h"
#include "ui/manage/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace tiffin::ui {

PartsPanel::PartsPanel(const Client& client)
    : m_client(client),
      m_splitting(new QWidget),
      m_ways(makeNumberField("ways", 1, SplitBill::mostParts)),
      m_parts(new QScrollArea),
      m_left(new Label({}, TextStyle::Title))
{
    auto* kinds = new QHBoxLayout(m_splitting);
    kinds->setContentsMargins({});
    kinds->setSpacing(6);
    kinds->addWidget(makeSplitButton("onePayer", tr("One payer"), SplitKind::OnePayer));
    kinds->addWidget(makeSplitButton("splitEqually", tr("Equally"), SplitKind::Equally));
    kinds->addWidget(makeSplitButton("splitByItem", tr("By item"), SplitKind::ByItem));
    m_ways->setAccessibleName(tr("Equal parts"));
    m_ways->setKeyboardTracking(false);
    m_waysRow = sideBySide({m_ways, mutedLabel(tr("equal parts of what is unpaid"))});
    m_parts->setWidgetResizable(true);
    m_parts->setFocusPolicy(Qt::NoFocus);
    m_parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_parts->viewport()->setAutoFillBackground(false);
    m_left->setObjectName("outstanding");
    m_left->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_splitting);
    column->addWidget(m_waysRow);
    column->addWidget(m_parts, 1);
    column->addWidget(m_left);
    connect(m_ways, &QSpinBox::valueChanged, this,
            [this](int ways) { emit splitAsked(SplitKind::Equally, ways); });
}

QPushButton* PartsPanel::makeSplitButton(const char* name, const QString& text, SplitKind kind)
{
    auto* button = m_kinds[kind] = makeFormButton(name, text);
    button->setCheckable(true);
    button->setFixedHeight(36);
    connect(button, &QPushButton::clicked, this, [this, button, kind] {
        // It shows what the bill is, so it changes with the engine's answer.
        button->toggle();
        emit splitAsked(kind, std::max(m_ways->value(), 2));
    });
    return button;
}

void PartsPanel::present(const BillRecord& record)
{
    const auto& bill = record.bill;
    const auto unpaid = static_cast<int>(
        std::ranges::count_if(bill.parts, [](const BillPart& part) { return !part.paidAt; }));
    m_splitting->setVisible(bill.isLive());
    m_waysRow->setVisible(bill.isLive() && bill.split == SplitKind::Equally);
    for (const auto& [kind, button] : m_kinds)
        button->setChecked(kind == bill.split);
    m_kinds[SplitKind::ByItem]->setEnabled(unpaid == std::ssize(bill.parts) && bill.subtotal.minor > 0);
    m_left->setText(bill.isLive() ? tr("%1 to pay").arg(Wording::money(outstanding(bill)))
                                  : tr("Paid in full"));
    m_left->setTone(bill.isLive() ? std::nullopt : std::optional(Tone::Good));

    auto state = QByteArray::number(bill.id.value) + '/' + QByteArray::number(bill.version);
    for (const auto& part : bill.parts)
        state += '/' + detailsOf(record, part).toUtf8();
    if (std::exchange(m_listed, state) == state)
        return;
    const QSignalBlocker quiet(m_ways);
    m_ways->setValue(bill.split == SplitKind::Equally ? unpaid : std::max(record.visit.guests, 2));
    listParts(record);
}

void PartsPanel::listParts(const BillRecord& record)
{
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (int number = 1; number <= std::ssize(record.bill.parts); ++number)
        column->addWidget(makePart(record, number));
    column->addStretch();
    if (auto* former = m_parts->takeWidget())
        former->deleteLater();
    m_parts->setWidget(sheet);
    sheet->setAutoFillBackground(false);

    // Enter takes the next payment.
    const auto& parts = record.bill.parts;
    const auto next = std::ranges::find_if(parts, [](const BillPart& part) { return !part.paidAt; });
    auto* button = sheet->findChild<QPushButton*>(QString("pay%1").arg(next - parts.begin() + 1));
    if (button && !m_ways->hasFocus()) {
        button->setFocus();
        QMetaObject::invokeMethod(
            button, [this, button] { m_parts->ensureWidgetVisible(button); }, Qt::QueuedConnection);
    }
}

QWidget* PartsPanel::makePart(const BillRecord& record, int number)
{
    const auto& bill = record.bill;
    const auto& part = bill.parts[static_cast<std::size_t>(number - 1)];
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(new Label(Wording::dotted({bill.parts.size() > 1 ? tr("Part %1").arg(number) : QString(),
                                                Wording::money(part.amount)}),
                               TextStyle::Strong));
    if (const auto details = detailsOf(record, part); !details.isEmpty()) {
        auto* line = mutedLabel(details);
        line->setTone(part.paidAt ? Tone::Good : Tone::Neutral);
        words->addWidget(line);
    }
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 7, 8, 7);
    row->addLayout(words, 1);
    card->setMinimumHeight(50);
    const bool manager = isJobOf(m_client.caller().kind, UndoPayment::info);
    if (part.paidAt ? manager : bill.isLive()) {
        auto* button = makePartButton(bill, number);
        button->setAutoDefault(true);
        button->setFixedHeight(34);
        row->addWidget(button);
    }
    return card;
}

QPushButton* PartsPanel::makePartButton(const Bill& bill, int number)
{
    const auto make = [&](const char* name, const QString& text, const QString& spoken, Variant variant,
                          void (PartsPanel::*asked)(int)) {
        auto* button = makeFormButton((name + QByteArray::number(number)).constData(), text, {}, variant);
        button->setAccessibleName(spoken.arg(number));
        connect(button, &QPushButton::clicked, this, [this, number, asked] { emit(this->*asked)(number); });
        return button;
    };
    if (!bill.parts[static_cast<std::size_t>(number - 1)].paidAt)
        return make("pay", tr("Mark paid"), tr("Mark part %1 paid"), Variant::Primary,
                    &PartsPanel::paymentAsked);
    if (bill.isLive())
        return make("undo", tr("Undo"), tr("Undo the payment of part %1"), Variant::Plain,
                    &PartsPanel::undoAsked);
    return make("correct", tr("Correct"), tr("Correct the payment of part %1"), Variant::Plain,
                &PartsPanel::paymentAsked);
}

QString PartsPanel::detailsOf(const BillRecord& record, const BillPart& part) const
{
    if (part.paidAt && part.method) {
        return Wording::dotted({tr("Paid %1").arg(Wording::clock(*part.paidAt, m_client.view().city())),
                                TillWording::of(*part.method),
                                part.tip.minor > 0 ? tr("Tip %1").arg(Wording::money(part.tip)) : QString()});
    }
    std::vector<QString> names;
    for (const auto& item : record.items) {
        if (std::ranges::count(part.items, item.id, &ItemShare::itemId) > 0)
            names.push_back(item.name);
    }
    return joinList(names);
}

} // namespace tiffin::ui
