#pragma once

#include "client/client.h"
#include "protocol/cities.h"
#include "ui/widgets/dialog.h"

namespace tiffin::ui {

class FormPage;
class Label;
class RecordTable;

/// A customer's orders in all the cities that they have used, newest first. It deletes itself on closing.
class CustomerHistoryDialog : public Dialog {
    Q_OBJECT

public:
    CustomerHistoryDialog(Client& client, Actor actor, CustomerId customer, const QString& name,
                          QWidget* parent);

private:
    void reload();
    void ask(std::optional<QString> cursor);
    void take(CustomerHistoryPage page);
    void present();

    Client& m_client;
    Actor m_actor;
    CustomerId m_customer;
    FormPage* m_page;
    Label* m_gaps;
    RecordTable* m_table;
    /// All the pages so far. A city counts as reached only if it was for each.
    CustomerHistoryPage m_history;
    int m_readings = 0;
};

} // namespace tiffin::ui
