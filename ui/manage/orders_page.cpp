#include "ui/manage/orders_page.h"

#include "ui/manage/table_files.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

OrdersPage::OrdersPage(Client& client)
    : FormPage(tr("Order files"), tr("Orders from and to CSV files and Excel workbooks"))
{
    const TableFiles files{client, TableKind::Orders, toast()};
    auto* in = makeFormButton("importOrders", tr("Import orders"), Icon::Upload, Variant::Primary);
    auto* out = makeFormButton("exportOrders", tr("Export orders"), Icon::Download);
    files.importOn(in);
    files.exportOn(out);
    addCard(tr("Place many orders at once"),
            tr("Each row needs a restaurant, a customer, a phone, and an address or coordinates. It may also "
               "have a reference, items, a due time and notes. You see every row as it is understood before "
               "anything is placed, and importing the same file again places nothing twice."),
            in);
    addCard(tr("Save orders for your books"),
            tr("The file has a row for each order. It holds customers' details, so keep it with care."), out);
    body().addStretch();
    setFocusProxy(in);
}

void OrdersPage::addCard(const QString& title, const QString& text, QPushButton* button)
{
    auto* card = new QWidget;
    card->setMaximumWidth(640);
    setVariant(card, Variant::Card);
    auto* about = mutedLabel(text, TextStyle::Body);
    about->setWordWrap(true);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 16);
    column->setSpacing(8);
    column->addWidget(new Label(title, TextStyle::Title));
    column->addWidget(about);
    column->addSpacing(4);
    column->addWidget(button, 0, Qt::AlignLeft);
    body().addWidget(card);
}

} // namespace tiffin::ui
