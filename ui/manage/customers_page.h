#pragma once

#include "protocol/directory.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

/// Customers are not live rows, so the engine searches them and gives a page at a time, as the list scrolls.
class CustomersPage : public FormPage {
    Q_OBJECT

public:
    explicit CustomersPage(Client& client);

    /// Searches for the phone number, and chooses its customer.
    void showOnly(CustomerId customer, const QString& phone);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A reading of the list, which replaces what is shown once it is as long as wanted.
    struct Reading {
        int number = 0;
        std::size_t wanted = 0;
        std::vector<CustomerEntry> entries;
    };

    void addTools();
    void reload(std::size_t wanted);
    void loadMore();
    void ask(Reading reading, std::optional<QString> cursor);
    void present();
    const CustomerEntry* entryOf(std::int64_t id) const;
    void edit(const CustomerEntry& customer);
    void showHistory(const CustomerEntry& customer);
    void erase(const CustomerEntry& customer);

    Client& m_client;
    Actor m_actor;
    ListPanel* m_list;
    std::vector<CustomerEntry> m_entries;
    /// None at the end of the list, and while a page is on its way.
    std::optional<QString> m_next;
    int m_readings = 0;
    std::optional<CustomerId> m_toChoose;
};

} // namespace tiffin::ui
