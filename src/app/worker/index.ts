import { expose, transfer } from 'comlink';
import { Lab } from './lab.ts';
import type { Question, Report } from './protocol.ts';

class TransferringLab extends Lab {
  override report(question: Question): Report {
    const report = super.report(question);
    return transfer(report, report.pictures?.map(({ frame }) => frame.buffer) ?? []);
  }
}

expose(new TransferringLab());
