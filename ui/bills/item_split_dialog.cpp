#include "ui/bills/item_split_dialog.h"

#include "core/local_text.h"
#include "ui/bills/till_wording.h"
#include "ui/forms/page.h"
#include "ui/manage/fields.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <set>

namespace tiffin::ui {

namespace {

constexpr int shareRowHeight = 34;
constexpr int shareColumnWidth = 72;

/// Portions where each has one payer, and otherwise a fraction of the line.
QString shareOfDish(int own, int all, int portions)
{
    if (own == 0 || all == 1)
        return own > 0 && portions > 1 ? localNumber(portions) : QString();
    return all == portions ? localNumber(own) : localNumber(own) + u'/' + localNumber(all);
}

Label* centred(Label* label)
{
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

ItemSplitDialog::ItemSplitDialog(Client& client, const BillRecord& record, QWidget* parent)
    : FormDialog(tr("Split by item"), tr("Split"), parent),
      m_bill(record.bill),
      m_guests(record.visit.guests),
      m_payers(makeNumberField("payers", 2, SplitBill::mostParts)),
      m_sheet(new QScrollArea)
{
    setObjectName("itemSplitDialog");
    setMinimumWidth(780);
    for (const auto& item : record.items) {
        if (!item.comped)
            m_rows.push_back({item});
    }
    auto* bySeat = makeFormButton("bySeat", tr("By seat"), Icon::People);
    auto* clear = makeFormButton("clearShares", tr("Clear"), Icon::Close);
    bySeat->setEnabled(std::ranges::any_of(m_rows, [](const Dealt& row) { return row.item.seat > 0; }));
    m_payers->setAccessibleName(tr("Payers"));
    m_sheet->setWidgetResizable(true);
    m_sheet->setFocusPolicy(Qt::NoFocus);
    m_sheet->viewport()->setAutoFillBackground(false);
    m_sheet->setFixedHeight(std::min(static_cast<int>(m_rows.size()), 8) * (shareRowHeight + 4) + 60);
    form().setLabelWidth(60);
    form().addRow(
        tr("Payers"), sideBySide({m_payers, bySeat, clear}),
        tr("Tap under whoever pays for a dish, or under several to share it. Tap again for more portions."));
    form().addWide(m_sheet);
    if (m_bill.split == SplitKind::ByItem)
        takeParts();
    else
        takeSeats();

    connect(m_payers, &QSpinBox::valueChanged, this, [this](int count) {
        setPayers(count);
        layOut();
    });
    connect(bySeat, &QPushButton::clicked, this, &ItemSplitDialog::takeSeats);
    connect(clear, &QPushButton::clicked, this, [this] {
        for (auto& row : m_rows)
            std::ranges::fill(row.shares, 0);
        layOut();
    });
    connect(this, &FormDialog::submitted, this,
            [this, &client] { send(client, Actor::restaurant(m_bill.restaurantId), split()); });
}

void ItemSplitDialog::takeParts()
{
    setPayers(static_cast<int>(m_bill.parts.size()));
    for (auto& row : m_rows) {
        for (std::size_t payer = 0; payer < m_bill.parts.size(); ++payer) {
            for (const auto& share : m_bill.parts[payer].items)
                row.shares[payer] += share.itemId == row.item.id ? share.shares : 0;
        }
    }
    layOut();
}

void ItemSplitDialog::takeSeats()
{
    std::set<int> seats;
    for (const auto& row : m_rows)
        seats.insert(row.item.seat);
    // A guest with no dish of their own still had a share of the table's.
    const bool someShared = seats.erase(0) > 0 && !seats.empty();
    for (int seat = 1; someShared && seat <= std::min(m_guests, SplitBill::mostParts); ++seat)
        seats.insert(seat);
    m_seats.assign(seats.begin(), seats.end());
    setPayers(static_cast<int>(seats.size()));
    for (auto& [item, shares] : m_rows) {
        std::ranges::fill(shares, 0);
        for (std::size_t payer = 0; payer < std::min(shares.size(), m_seats.size()); ++payer)
            shares[payer] = item.seat == m_seats[payer] ? item.quantity : (item.seat == 0 ? 1 : 0);
    }
    layOut();
}

void ItemSplitDialog::setPayers(int count)
{
    const QSignalBlocker quiet(m_payers);
    m_payers->setValue(count);
    for (auto& row : m_rows)
        row.shares.resize(static_cast<std::size_t>(m_payers->value()));
}

void ItemSplitDialog::layOut()
{
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 2);
    grid->setColumnMinimumWidth(0, 220);
    const int foot = static_cast<int>(m_rows.size()) + 1;
    grid->addWidget(mutedLabel(tr("Dishes, at the menu's prices")), foot, 0);
    grid->setRowStretch(foot + 1, 1);
    m_names.clear();
    m_sums.clear();
    m_buttons.clear();
    for (int payer = 0; payer < m_payers->value(); ++payer) {
        const auto title =
            payer < std::ssize(m_seats) ? tr("Seat %1").arg(m_seats[payer]) : tr("Payer %1").arg(payer + 1);
        grid->setColumnStretch(payer + 1, 1);
        grid->addWidget(centred(mutedLabel(title, TextStyle::Heading)), 0, payer + 1);
        grid->addWidget(m_sums.emplace_back(centred(new Label({}, TextStyle::Small))), foot, payer + 1);
    }
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const auto& item = m_rows[row].item;
        grid->addWidget(
            m_names.emplace_back(new Label(TillWording::portions(item.quantity, item.name, item.options))),
            row + 1, 0);
        for (int payer = 0; payer < m_payers->value(); ++payer)
            grid->addWidget(m_buttons.emplace_back(makeShareButton(row, payer)), row + 1, payer + 1);
    }
    m_sheet->setWidget(sheet);
    sheet->setAutoFillBackground(false);
    showShares();
}

QPushButton* ItemSplitDialog::makeShareButton(std::size_t row, std::size_t payer)
{
    const auto name = QString("share%1_%2").arg(row + 1).arg(payer + 1).toLatin1();
    auto* button = makeFormButton(name.constData(), {});
    button->setCheckable(true);
    button->setFixedHeight(shareRowHeight);
    button->setMinimumWidth(shareColumnWidth);
    button->setAccessibleName(tr("%1 for payer %2").arg(m_rows[row].item.name, localNumber(payer + 1)));
    connect(button, &QPushButton::clicked, this, [this, row, payer] { deal(m_rows[row], payer); });
    return button;
}

void ItemSplitDialog::deal(Dealt& row, std::size_t payer)
{
    auto& [item, shares] = row;
    const int wanted = shares[payer] < item.quantity ? shares[payer] + 1 : 0;
    shares[payer] = 0;
    // A portion that is not free comes from whoever has the most, unless it is their only one.
    const auto most = std::ranges::max_element(shares);
    if (wanted > 0 && *most > 1 && std::reduce(shares.begin(), shares.end()) + wanted > item.quantity)
        --*most;
    shares[payer] = wanted;
    showShares();
}

void ItemSplitDialog::showShares()
{
    std::vector<Money> sums(m_sums.size(), Money{0, m_bill.total.currency});
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const auto& [item, shares] = m_rows[row];
        const bool taken = std::ranges::max(shares) > 0;
        m_names[row]->setTone(taken ? std::nullopt : std::optional(Tone::Warning));
        for (std::size_t payer = 0; payer < shares.size(); ++payer) {
            auto* button = m_buttons[row * shares.size() + payer];
            button->setChecked(shares[payer] > 0);
            button->setText(
                shareOfDish(shares[payer], std::reduce(shares.begin(), shares.end()), item.quantity));
            button->setIcon(shares[payer] > 0 ? themedIcon(Icon::Check, Tone::Accent) : QIcon());
        }
        if (taken)
            std::ranges::transform(sums,
                                   (item.unitPrice * item.quantity).split({shares.begin(), shares.end()}),
                                   sums.begin(), std::plus());
    }
    for (std::size_t payer = 0; payer < sums.size(); ++payer)
        m_sums[payer]->setText(Wording::money(sums[payer]));
}

SplitBill ItemSplitDialog::split() const
{
    SplitBill split{m_bill.id, m_bill.version, SplitKind::ByItem};
    split.payers.resize(m_sums.size());
    for (const auto& [item, shares] : m_rows) {
        for (std::size_t payer = 0; payer < shares.size(); ++payer) {
            if (shares[payer] > 0)
                split.payers[payer].items.push_back({item.id, shares[payer]});
        }
    }
    // With none left, the engine's refusal names the first part that lacks a dish.
    std::erase_if(split.payers, [](const SplitBill::Payer& payer) { return payer.items.empty(); });
    split.payers.resize(std::max<std::size_t>(split.payers.size(), 1));
    return split;
}

} // namespace tiffin::ui
