#pragma once

#include "protocol/pay.h"
#include "ui/fleet/fleet_page.h"
#include "ui/forms/job.h"

class QComboBox;

namespace tiffin::formats {
struct Report;
}

namespace tiffin::ui {

class Sheet;

/// What each courier has earned and holds since they last settled.
class PayPage : public FleetPage {
    Q_OBJECT

public:
    explicit PayPage(Desk& desk);

protected:
    void refresh() override;

private:
    void present();
    void showStatement();
    void settle(const Balance& balance);

    Sheet* m_statement = nullptr;
    std::map<CourierId, Balance> m_balances;
    /// The last entry of the balance on the statement.
    std::optional<LedgerEntryId> m_stated;
};

class SettlementsPage : public FleetPage {
    Q_OBJECT

public:
    explicit SettlementsPage(Desk& desk);

protected:
    void refresh() override;

private:
    ListSettlements query() const;
    void present(const Paged<Settlement>& settlements);
    void showStatement();
    void exportAll();
    void exportOne(const Settlement& settlement);
    void write(const QString& path, formats::Report report);

    QComboBox* m_period;
    Sheet* m_statement = nullptr;
    std::map<SettlementId, Settlement> m_settlements;
    Job m_writing;
};

} // namespace tiffin::ui
