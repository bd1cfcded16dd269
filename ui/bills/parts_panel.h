#pragma once

#include "client/client.h"
#include "protocol/billing.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QSpinBox;

namespace tiffin::ui {

class Label;

/// How a bill is split, what each part owes, and the buttons that settle them.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(const Client& client);

    void present(const BillRecord& record);

signals:
    void splitAsked(tiffin::SplitKind kind, int ways);
    /// Parts count from 1. The payment of a part that is paid is to be corrected.
    void paymentAsked(int part);
    void undoAsked(int part);

private:
    QPushButton* makeSplitButton(const char* name, const QString& text, SplitKind kind);
    void listParts(const BillRecord& record);
    QWidget* makePart(const BillRecord& record, int number);
    QPushButton* makePartButton(const Bill& bill, int number);
    QString detailsOf(const BillRecord& record, const BillPart& part) const;

    const Client& m_client;
    QWidget* m_splitting;
    QSpinBox* m_ways;
    QWidget* m_waysRow;
    std::map<SplitKind, QPushButton*> m_kinds;
    QScrollArea* m_parts;
    Label* m_left;
    /// What the parts were last listed from, so that a refresh does not take a button from under a finger.
    QByteArray m_listed;
};

} // namespace tiffin::ui
