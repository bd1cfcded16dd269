#pragma once

#include "client/client.h"

#include <QAbstractButton>

class QFrame;
class QLineEdit;
class QSortFilterProxyModel;
class QStandardItemModel;
class QTreeView;

namespace tiffin::ui {

/// Text without case or accents, so that "cafe" finds "Café".
QString searchable(const QString& text);

/// Names the restaurant on show, and opens a searchable list of them all, busiest first.
class RestaurantPicker : public QAbstractButton {
    Q_OBJECT

public:
    explicit RestaurantPicker(const Client& client, QWidget* parent = nullptr);

    void present(const Restaurant& restaurant);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void picked(tiffin::RestaurantId restaurant);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void openList();
    void fillList();
    void narrow(const QString& query);
    void pick(const QModelIndex& index);

    const Client& m_client;
    QString m_name;
    QString m_detail;
    QFrame* m_popup;
    QLineEdit* m_search;
    QTreeView* m_list;
    QWidget* m_noMatch;
    QStandardItemModel* m_restaurants;
    QSortFilterProxyModel* m_matches;
};

} // namespace tiffin::ui
