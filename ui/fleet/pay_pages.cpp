#include "ui/fleet/pay_pages.h"

#include "core/local_text.h"
#include "formats/tables/pay_reports.h"
#include "protocol/local_time.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/fleet/cells.h"
#include "ui/fleet/pay_forms.h"
#include "ui/fleet/statement.h"
#include "ui/imports/table_files.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QFileInfo>

namespace tiffin::ui {

namespace {

constexpr int entriesShown = 200;

RecordCell netCell(const Tally& tally)
{
    auto cell = Cells::money(tally.net());
    if (tally.net().minor < 0)
        cell.tone = Tone::Warning;
    return cell;
}

bool hasAnyRate(const PaySettings& pay)
{
    return std::ranges::any_of(
        std::array{pay.perTrip, pay.perOrder, pay.perKilometre, pay.perWaitingMinute, pay.leastPerTrip},
        [](Money rate) { return rate.minor != 0; });
}

} // namespace

PayPage::PayPage(Desk& desk)
    : FleetPage(desk, "balances", tr("Pay and cash"), tr("Find a courier"),
                {{tr("Courier")},
                 {tr("Earned"), 96, Qt::AlignRight},
                 {tr("Cash held"), 104, Qt::AlignRight},
                 {tr("Owed"), 100, Qt::AlignRight}})
{
    table().setEmptyState(
        {Icon::Cash, tr("No couriers yet"), tr("Add them under Manage, and set their pay under Settings.")});
    table().sortByColumn(0, Qt::AscendingOrder);
    shareSelection(Rows::Couriers);
    const auto [card, sheet] = Statement::makeCard();
    m_statement = sheet;
    addAside(card);
    connect(&table(), &RecordTable::chosenChanged, this, &PayPage::showStatement);
    addRowTool({"correctLedger", tr("Correct"), tr("Correct the chosen courier's pay or cash…"), Icon::Edit,
                Qt::Key_C},
               [this](std::int64_t id) {
                   openDialog(new CorrectionDialog(this->desk().client(), {id},
                                                   this->desk().nameOf(CourierId{id}), this));
               });
    openWith(addRowTool(
        {"settleCourier", tr("Settle"), tr("Settle with the chosen courier…"), Icon::Check, Qt::Key_S},
        [this](std::int64_t id) { settle(m_balances.at({id})); },
        [this](std::int64_t id) { return m_balances.contains({id}); }));
}

void PayPage::refresh()
{
    ask(ListBalances{}, [this](std::vector<Balance> balances) {
        m_balances.clear();
        for (auto& balance : balances)
            m_balances[balance.courierId] = std::move(balance);
        present();
        showStatement();
    });
}

void PayPage::present()
{
    std::vector<RecordRow> rows;
    Money earned{0, view().city().currency};
    Money cash = earned;
    const auto add = [&](CourierId id, const QString& name, const Tally& tally) {
        earned += tally.earned();
        cash += tally.cash;
        rows.push_back(
            {id.value, {{name}, Cells::money(tally.earned()), Cells::money(tally.cash), netCell(tally)}});
    };
    for (const auto& [id, balance] : m_balances)
        add(id, balance.courierName, balance.tally);
    for (const auto& courier : view().couriers()) {
        if (!m_balances.contains(courier.id))
            add(courier.id, courier.name, {});
    }
    setSubtitle(Wording::dotted({tr("%n to settle with", nullptr, static_cast<int>(m_balances.size())),
                                 tr("%1 earned").arg(Wording::money(earned)),
                                 tr("%1 held in cash").arg(Wording::money(cash)),
                                 hasAnyRate(view().city().settings.pay)
                                     ? QString()
                                     : tr("Trips earn nothing until rates are set under Manage, Settings")}));
    setRows(std::move(rows));
}

void PayPage::showStatement()
{
    const auto found = m_balances.find({table().chosen().value_or(0)});
    if (found == m_balances.end()) {
        m_stated.reset();
        m_statement->setRows({});
        m_statement->setEmptyState(
            table().chosen() ? EmptyState{Icon::CheckCircle, tr("Nothing to settle"),
                                          tr("Pay, tips and cash show here as their orders reach the door.")}
                             : EmptyState{Icon::Receipt, tr("No courier is chosen"),
                                          tr("Choose one to see their statement.")});
        return;
    }
    const auto& balance = found->second;
    if (std::exchange(m_stated, balance.lastEntry) == balance.lastEntry)
        return;
    // From the balance's last entry, so that the entries are those of its sums.
    const ListEntries query{
        balance.courierId, {}, entriesShown, QString::number(balance.lastEntry.value + 1)};
    ask(query, [this, balance](const Paged<LedgerEntry>& entries) {
        if (m_stated != balance.lastEntry)
            return;
        const auto& city = view().city();
        m_statement->setEmptyState({});
        m_statement->setRows(Statement::of(balance.courierName,
                                           tr("Since %1").arg(Cells::moment(balance.since, city).text),
                                           balance.tally, false, entries, city));
    });
}

void PayPage::settle(const Balance& balance)
{
    auto* dialog = new SettleDialog(desk().client(), balance, this);
    connect(dialog, &SettleDialog::settled, this, [this](const Settlement& settlement) {
        const auto& tally = settlement.tally;
        toast().tell((tally.net().minor < 0 ? tr("Settled: %1 hands in %2.") : tr("Settled: %1 is paid %2."))
                         .arg(settlement.courierName, Wording::money(Statement::sizeOfNet(tally))));
    });
    openDialog(dialog);
}

SettlementsPage::SettlementsPage(Desk& desk)
    : FleetPage(desk, "settlements", tr("Settlements"), tr("Find a courier"),
                {{tr("Courier")},
                 {tr("Settled"), 146},
                 {tr("Earned"), 96, Qt::AlignRight},
                 {tr("Paid"), 100, Qt::AlignRight}}),
      m_period(new QComboBox)
{
    table().setEmptyState({Icon::Receipt, tr("No settlements in this time"),
                           tr("Settle with a courier under Pay and cash as their shift ends.")});
    const auto [card, sheet] = Statement::makeCard();
    m_statement = sheet;
    addAside(card);
    m_period->setObjectName("period");
    m_period->setAccessibleName(tr("Period"));
    m_period->addItem(tr("Today"), 1);
    m_period->addItem(tr("Last 7 days"), 7);
    m_period->addItem(tr("Last 31 days"), 31);
    m_period->addItem(tr("All time"), 0);
    m_period->setCurrentIndex(1);
    list().addTool(m_period);
    connect(m_period, &QComboBox::currentIndexChanged, this, &SettlementsPage::refresh);
    connect(&table(), &RecordTable::chosenChanged, this, &SettlementsPage::showStatement);
    addRowTool({"exportStatement", tr("Export entries"), tr("Export the chosen settlement's entries…"),
                Icon::Download, Qt::Key_E},
               [this](std::int64_t id) { exportOne(m_settlements.at({id})); });
    addTool(
        {"exportSettlements", tr("Export settlements"), tr("Export settlements…"), Icon::Download, Qt::Key_X},
        [this] { exportAll(); });
    showStatement();
}

ListSettlements SettlementsPage::query() const
{
    const int days = m_period->currentData().toInt();
    if (days == 0)
        return {};
    const auto today = localTime(view().city(), desk().now());
    return {Time(Millis(today.date().addDays(1 - days).startOfDay(today.timeZone()).toMSecsSinceEpoch()))};
}

void SettlementsPage::refresh()
{
    ask(query(), [this](const Paged<Settlement>& settlements) { present(settlements); });
}

void SettlementsPage::present(const Paged<Settlement>& settlements)
{
    m_settlements.clear();
    std::vector<RecordRow> rows;
    Money paid{0, view().city().currency};
    Money handedIn = paid;
    for (const auto& settlement : settlements.items) {
        const auto& tally = settlement.tally;
        m_settlements[settlement.id] = settlement;
        (tally.net().minor < 0 ? handedIn : paid) += Statement::sizeOfNet(tally);
        rows.push_back({settlement.id.value,
                        {{settlement.courierName},
                         Cells::moment(settlement.settledAt, view().city()),
                         Cells::money(tally.earned()),
                         netCell(tally)}});
    }
    const auto count = static_cast<int>(rows.size());
    setSubtitle(Wording::dotted({settlements.next ? tr("The latest %n settlement(s)", nullptr, count)
                                                  : tr("%n settlement(s)", nullptr, count),
                                 tr("%1 paid out").arg(Wording::money(paid)),
                                 tr("%1 handed in").arg(Wording::money(handedIn))}));
    setRows(std::move(rows));
}

void SettlementsPage::showStatement()
{
    const auto found = m_settlements.find({table().chosen().value_or(0)});
    if (found == m_settlements.end()) {
        m_statement->setRows({});
        m_statement->setEmptyState(
            EmptyState{Icon::Receipt, tr("No settlement is chosen"), tr("Choose one to see its entries.")});
        return;
    }
    const auto& settlement = found->second;
    ask(ListEntries{settlement.courierId, settlement.id, entriesShown},
        [this, settlement](const Paged<LedgerEntry>& entries) {
            if (table().chosen() != settlement.id.value)
                return;
            const auto& city = view().city();
            m_statement->setEmptyState({});
            m_statement->setRows(
                Statement::of(settlement.courierName,
                              Wording::dotted({Cells::moment(settlement.settledAt, city).text,
                                               Wording::of(settlement.settledBy, view())}),
                              settlement.tally, true, entries, city));
        });
}

void SettlementsPage::exportAll()
{
    askWhereToSaveTable(this, tr("settlements"), [this](const QString& path) {
        askAll(query(), [this, path](std::vector<Settlement> all) {
            write(path, formats::settlementReport(std::move(all), view().city()));
        });
    });
}

void SettlementsPage::exportOne(const Settlement& settlement)
{
    askWhereToSaveTable(
        this, withoutDirectionMarks(tr("settlement-%1").arg(QString::number(settlement.id.value))),
        [this, settlement](const QString& path) {
            askAll(ListEntries{settlement.courierId, settlement.id},
                   [this, path, settlement](std::vector<LedgerEntry> entries) {
                       auto report = formats::ledgerReport();
                       formats::addEntries(report, settlement, std::move(entries), view().city());
                       write(path, std::move(report));
                   });
        });
}

void SettlementsPage::write(const QString& path, formats::Report report)
{
    const auto done = tr("Wrote %n row(s) to %1.", nullptr, static_cast<int>(report.rows.size()))
                          .arg(QFileInfo(path).fileName());
    m_writing.start([path, report = std::move(report)](
                        const Progress& progress) { return formats::writeReport(path, report, progress); },
                    [this, done](const Result<>& written) {
                        if (written)
                            toast().tell(done);
                        else
                            toast().refuse(written.error());
                    });
}

} // namespace tiffin::ui
